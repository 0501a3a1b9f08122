import { randomBytes } from "node:crypto";
import { recordEvent } from "@/lib/events/record-event";
import { db, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { newId } from "@/lib/platform/new-id";
import type { ApiKey } from "@/lib/platform/prisma-client/client";
import { sha256 } from "@/lib/platform/sha256";
import type { Tenant } from "@/lib/platform/tenant";
import type { Doer } from "./actor";
import type { KeyScope } from "./permissions";
import type { CreatedKey, Key, KeyEdit, NewKey } from "./schemas";

/** Fixed, so that a leaked key is recognisable. */
const SECRET_PREFIX = "clearline_";

function presentKey(key: ApiKey): Key {
  return {
    api_key_id: key.id,
    name: key.name,
    prefix: key.prefix,
    scope: key.scope as KeyScope,
    locked_to_profile: key.lockedToProfile,
    locked_category: key.lockedCategory as Key["locked_category"],
    created_at: key.createdAt.toISOString(),
    expires_at: key.expiresAt?.toISOString() ?? null,
    last_used_at: key.lastUsedAt?.toISOString() ?? null,
    revoked_at: key.revokedAt?.toISOString() ?? null,
  };
}

export async function createKey(tx: Transaction, doer: Doer, request: NewKey): Promise<CreatedKey> {
  const secret = SECRET_PREFIX + randomBytes(24).toString("hex");
  const { name, scope, expires_at, locked_to_profile = scope === "read_only" } = request;
  const key = await tx.apiKey.create({
    data: {
      id: newId("key"),
      customerId: doer.tenant.customerId,
      name,
      scope,
      secretHash: sha256(secret),
      prefix: secret.slice(0, SECRET_PREFIX.length + 4),
      lockedToProfile: locked_to_profile,
      lockedCategory: request.locked_category,
      expiresAt: expires_at && new Date(expires_at),
    },
  });
  await recordEvent(tx, doer, "key.created", key.id, { ...request, locked_to_profile });
  return { ...presentKey(key), api_key: secret };
}

export async function listKeys({ customerId }: Tenant): Promise<Key[]> {
  return (await db.apiKey.findMany({ where: { customerId }, orderBy: { createdAt: "desc" } })).map(presentKey);
}

function changeKey(
  doer: Doer,
  id: string,
  data: Partial<ApiKey>,
  event: "key.edited" | "key.revoked",
  details?: object,
): Promise<Key> {
  return db.$transaction(async (tx) => {
    const owned = { customerId: doer.tenant.customerId, id };
    const [key] = await tx.apiKey.updateManyAndReturn({ where: { ...owned, revokedAt: null }, data });
    if (!key) {
      throw (await tx.apiKey.count({ where: owned }))
        ? new AppError("conflict", "This key is already revoked.")
        : new AppError("not_found", "There is no such key.");
    }
    await recordEvent(tx, doer, event, id, details);
    return presentKey(key);
  });
}

export function editKey(doer: Doer, id: string, edit: KeyEdit): Promise<Key> {
  const expiresAt = typeof edit.expires_at === "string" ? new Date(edit.expires_at) : edit.expires_at;
  return changeKey(
    doer,
    id,
    { name: edit.name, lockedToProfile: edit.locked_to_profile, lockedCategory: edit.locked_category, expiresAt },
    "key.edited",
    edit,
  );
}

export function revokeKey(doer: Doer, id: string): Promise<Key> {
  return changeKey(doer, id, { revokedAt: new Date() }, "key.revoked");
}
