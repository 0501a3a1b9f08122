import { pool } from "./database";

/** A dead worker's job runs again after this long. A live worker renews several times within it. */
export const leaseSeconds = 20;

export interface Lease {
  id: string;
  customerId: string;
  payload: unknown;
  claims: number;
  failures: number;
  pauses: number;
}

function firstDue(customers: string): string {
  return `(SELECT id FROM "QueuedJob" WHERE name = $1 AND ${customers} AND "dueAt" <= now()
           ORDER BY "customerId", "dueAt" LIMIT 1 FOR UPDATE SKIP LOCKED)`;
}

// A job that a crash, a shutdown or a short outage cut off must not wait out a backlog again.
const firstInterrupted = `
  (SELECT id FROM "QueuedJob" WHERE name = $1 AND claims > 0 AND claims > failures AND pauses < 5 AND "dueAt" <= now()
   ORDER BY claims LIMIT 1 FOR UPDATE SKIP LOCKED)`;

const claimText = `
  UPDATE "QueuedJob" SET claims = claims + 1, "dueAt" = now() + interval '${leaseSeconds} seconds'
  WHERE id = coalesce(${firstInterrupted}, ${firstDue(`"customerId" > $2`)}, ${firstDue(`"customerId" <= $2`)})
  RETURNING id, "customerId", payload, claims, failures, pauses`;

/** An interrupted job, or else the oldest due job of the customer after `lastCustomerId`, so that they take turns. */
export async function claim(name: string, lastCustomerId: string): Promise<Lease | undefined> {
  // Not prepared: a plan made while the table was empty would sort all of it when it is full.
  return (await pool().query<Lease>(claimText, [name, lastCustomerId])).rows[0];
}

export async function namesWithWork(names: string[]): Promise<string[]> {
  const { rows } = await pool().query<{ name: string }>(
    `SELECT wanted.name FROM unnest($1::text[]) AS wanted (name),
     LATERAL (SELECT FROM "QueuedJob" WHERE name = wanted.name AND "dueAt" <= now() LIMIT 1) AS due`,
    [names],
  );
  return rows.map(({ name }) => name);
}

/** Makes the job due after `seconds`, unless another worker has taken it meanwhile. */
export async function postpone(lease: Lease, seconds: number, counts: Partial<Lease> = {}): Promise<void> {
  const { claims, failures, pauses } = { ...lease, ...counts };
  await pool().query(
    `UPDATE "QueuedJob" SET "dueAt" = now() + make_interval(secs => $3), claims = $4, failures = $5, pauses = $6
     WHERE id = $1 AND claims = $2`,
    [lease.id, lease.claims, seconds, claims, failures, pauses],
  );
}

export async function finish(lease: Lease): Promise<void> {
  await pool().query({ name: "finish-job", text: `DELETE FROM "QueuedJob" WHERE id = $1`, values: [lease.id] });
}

/** A schedule is a job that is never deleted. One whose period was shortened does not wait out the old period. */
export async function addSchedule(name: string, everySeconds: number): Promise<void> {
  await pool().query(
    `INSERT INTO "QueuedJob" AS job (id, name, "customerId", payload, "dueAt") VALUES ($1, $1, '', '{}', now())
     ON CONFLICT (id) DO UPDATE SET "dueAt" = least(job."dueAt", now() + make_interval(secs => $2))`,
    [name, Math.max(everySeconds, leaseSeconds)],
  );
}
