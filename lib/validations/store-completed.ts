import { lingerWhileBusy } from "@/lib/engine/pool";
import { pool } from "@/lib/platform/database";
import { grouped } from "@/lib/platform/grouped";
import type { RowChange } from "./validation-row";

// One statement, so each validation commits with its event, and concurrent ones share the wait for the disk.
const STORE = `
  WITH sent AS (
    SELECT jsonb_populate_record(NULL::"Validation", entry -> 'columns') AS validation, entry -> 'details' AS details
    FROM jsonb_array_elements($1::jsonb) AS entry
  ), stored AS (
    INSERT INTO "Validation" SELECT (validation).* FROM sent
    ON CONFLICT ("customerId", "idempotencyKey") DO NOTHING
    RETURNING id, "customerId", "actorKind", "actorId", "actorName"
  )
  INSERT INTO "Event" ("customerId", type, "actorKind", "actorId", "actorName", "subjectId", details)
  SELECT "customerId", 'validation.completed', "actorKind", "actorId", "actorName", id, details
  FROM stored JOIN sent ON (sent.validation).id = stored.id
  RETURNING "subjectId" AS id`;

const LINGER_MS = 5;

async function store(changes: RowChange[]): Promise<boolean[]> {
  const { rows } = await pool().query<{ id: string }>({
    name: "store_validations",
    text: STORE,
    values: [JSON.stringify(changes)],
  });
  const stored = new Set<string | undefined>(rows.map(({ id }) => id));
  return changes.map(({ columns }) => stored.has(columns.id));
}

/** False when another validation already has the idempotency key. */
export const storeCompleted = grouped(store, lingerWhileBusy(LINGER_MS));
