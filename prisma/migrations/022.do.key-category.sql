-- AlterTable
ALTER TABLE "ApiKey" ADD COLUMN     "lockedCategory" TEXT;

CREATE OR REPLACE FUNCTION admit_key(secret_hash text, wanted integer) RETURNS json LANGUAGE plpgsql AS $$
DECLARE
  caller record;
  available double precision;
  granted integer := wanted;
BEGIN
  SELECT k.id, k.name, k.scope, k."lockedToProfile", k."lockedCategory", k."lastUsedAt", k."customerId",
         c."rateLimit", c.jurisdictions, c."businessLines", c.envelope, c."rulesVersion"
    INTO caller
    FROM "ApiKey" k JOIN "Customer" c ON c.id = k."customerId"
   WHERE k."secretHash" = secret_hash AND k."revokedAt" IS NULL AND c.active
     AND (k."expiresAt" IS NULL OR k."expiresAt" > now());
  IF NOT FOUND THEN
    RETURN NULL;
  END IF;

  IF caller."lastUsedAt" IS NULL OR caller."lastUsedAt" < now() - interval '1 minute' THEN
    UPDATE "ApiKey" SET "lastUsedAt" = now() WHERE id = caller.id;
  END IF;

  IF caller."rateLimit" > 0 THEN
    INSERT INTO "RateBucket" AS bucket ("customerId", tokens, "countedAt")
    VALUES (caller."customerId", caller."rateLimit" * 5, clock_timestamp())
    ON CONFLICT ("customerId") DO UPDATE
      SET tokens = least(
            excluded.tokens,
            bucket.tokens + greatest(0, extract(epoch FROM excluded."countedAt" - bucket."countedAt")) * caller."rateLimit"),
          "countedAt" = greatest(excluded."countedAt", bucket."countedAt")
    RETURNING tokens INTO available;
    granted := least(wanted, floor(available));
    UPDATE "RateBucket" SET tokens = tokens - granted WHERE "customerId" = caller."customerId" AND granted > 0;
  END IF;

  RETURN json_build_object(
    'customerId', caller."customerId", 'id', caller.id, 'name', caller.name, 'scope', caller.scope,
    'lockedToProfile', caller."lockedToProfile", 'lockedCategory', caller."lockedCategory", 'granted', granted,
    'profile', json_build_object(
      'jurisdictions', caller.jurisdictions, 'businessLines', caller."businessLines",
      'envelope', caller.envelope, 'rulesVersion', caller."rulesVersion"));
END $$;
