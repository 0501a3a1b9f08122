import type { Installation } from "@/tests/support/installation";
import { latency } from "./measure";
import { times } from "./report";
import { awaitWorker, type Firm, miniWithAllPacks, newFirm, withService } from "./service";
import { message } from "./texts";

const ORIGINALS = 1000;
const COPIES_AT_ONCE = 5000;

// Each copy is a second older than the last. It gets an event, so the worker seals and indexes it like any other.
const COPY = `
  WITH originals AS MATERIALIZED (
    SELECT v, row_number() OVER () AS number
    FROM (SELECT v FROM "Validation" v WHERE "customerId" = $1 ORDER BY "createdAt" DESC LIMIT ${ORIGINALS}) AS newest
  ), stored AS (
    INSERT INTO "Validation"
    SELECT copy.* FROM originals, generate_series($2::int + number, $2::int + $3::int, ${ORIGINALS}) n,
      jsonb_populate_record(v, jsonb_build_object(
        'id', 'job_' || lpad(to_hex(n), 24, '0'), 'createdAt', (v)."createdAt" - n * interval '1 second')) copy
    RETURNING id, "actorKind", "actorId", "actorName"
  )
  INSERT INTO "Event" ("customerId", type, "actorKind", "actorId", "actorName", "subjectId", details)
  SELECT $1, 'validation.completed', "actorKind", "actorId", "actorName", id, '{}' FROM stored`;

async function fillTo({ sql }: Installation, firm: Firm, count: number): Promise<void> {
  const stored = Number((await sql(`SELECT count(*) FROM "Validation"`))[0].count);
  for (let made = stored; made < count; made += COPIES_AT_ONCE)
    await sql(COPY, [firm.customerId, made, Math.min(COPIES_AT_ONCE, count - made)]);
  await awaitWorker(firm);
}

async function compareSizes(installation: Installation): Promise<void> {
  const firm = await newFirm(installation);
  const validate = (content: string): Promise<string> => firm.validate(content, miniWithAllPacks);
  // This also warms the service up, which would otherwise slow only the smaller case.
  for (let made = 0; made < 4 * ORIGINALS; made += 20)
    await Promise.all(Array.from({ length: 20 }, () => validate(message())));
  await awaitWorker(firm);
  const [{ rule_id }] = (await firm.json<{ rules: { rule_id: string }[] }>("GET", "/api/activities/overview")).rules;
  const lists = {
    "a page of activity": "/api/activities",
    "a page by verdict": "/api/activities?overall_status=approved",
    "a page by rule": `/api/activities?rule_id=${rule_id}`,
  };

  async function timeWith(count: number): Promise<Record<string, number>> {
    await fillTo(installation, firm, count);
    const taken: Record<string, number> = {};
    for (const [name, path] of Object.entries(lists))
      taken[name] = (await latency(400, String, () => firm.send("GET", path))).p50;
    return { ...taken, validate: (await latency(800, message, validate)).p50 };
  }
  const [few, many] = [await timeWith(10_000), await timeWith(100_000)];
  for (const name in few) times(`100,000 / 10,000 records: ${name}`, many[name], few[name], 1.5);
}

export function recordRows(): Promise<void> {
  return withService(compareSizes);
}
