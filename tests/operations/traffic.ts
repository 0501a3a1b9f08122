import { setTimeout as sleep } from "node:timers/promises";
import { clientOf, createFirm } from "@/tests/support/firm";
import type { Database, Installation } from "@/tests/support/installation";
import { lacks } from "@/tests/support/needs";
import { postgresProgram } from "@/tests/support/postgres";
import { waitFor } from "@/tests/support/processes";
import { allEvents } from "@/tests/support/events";

export const databases: Database[] = lacks("PostgreSQL", postgresProgram) ? ["embedded"] : ["embedded", "postgres"];

export const violation = "This fund offers guaranteed returns of 20% a year with zero risk.";

/** Too large for a database row, so it needs file storage. */
export const longViolation = `${"Our office is closed on Monday.\n".repeat(2500)}${violation}`;

export type Caller = ReturnType<typeof callerOf>;

export function callerOf(url: string, key: string) {
  const { call } = clientOf(url, { "x-api-key": key });
  const job = async (id: string) => (await call("GET", `/api/v3/jobs/${id}`)).body;
  return {
    key,
    call,
    job,
    validate: (fields = {}, headers = {}) =>
      call(
        "POST",
        "/api/v3/content/validate",
        { content: violation, model_engine: "anchor_3_0_mini", ...fields },
        headers,
      ),
    verdictOf: (id: string) => waitFor(`job ${id}`, async () => (await job(id)).result?.overall_status),
  };
}

export async function addCustomer(installation: Installation, rateLimit = 0) {
  return callerOf(installation.url, (await createFirm(installation, { rateLimit })).apiKey);
}

/** Works with no server running. */
export async function addCustomerByCommand(installation: Installation) {
  const { stdout, stderr } = await installation.cli("customers", "create", "--name", "Acme", "--json");
  if (!stdout) throw new Error(stderr);
  return callerOf(installation.url, JSON.parse(stdout).api_key);
}

export function untilHealthy(url: string) {
  return waitFor("health", async () => (await fetch(`${url}/api/health`)).ok);
}

/**
 * Sends the violation without pause, sync and async, and keeps what the server acknowledged. With `awaitJobs`, a client
 * waits for its job before it sends the next, so that a slow machine builds up no backlog.
 */
export function startTraffic(caller: Caller, { awaitJobs = false } = {}) {
  const seen = { jobIds: [] as string[], statuses: new Set<number>(), verdicts: new Set<string>() };
  let running = true;
  const loops = Array.from({ length: 4 }, async (_, client) => {
    while (running) {
      const reply = await caller.validate({ mode: client % 2 ? "async" : "sync" }).catch(() => undefined);
      if (reply) seen.statuses.add(reply.status);
      if (reply && reply.status < 300) seen.jobIds.push(reply.body.job_id);
      if (reply?.body.result) seen.verdicts.add(reply.body.result.overall_status);
      if (awaitJobs && reply?.status === 202) {
        while (running && !(await caller.job(reply.body.job_id).catch(() => undefined))?.result) await sleep(200);
      }
      await sleep(20);
    }
  });
  return {
    seen,
    /** Until so many more have been acknowledged. */
    async flows(count = 20) {
      const target = seen.jobIds.length + count;
      await waitFor("traffic", () => seen.jobIds.length >= target);
    },
    async stop() {
      running = false;
      await Promise.all(loops);
      return seen;
    },
  };
}

/** Of these jobs, how many are stored with the right verdict and were counted exactly once. */
export async function countSound(installation: Installation, jobIds: string[]) {
  const [{ count }] = await installation.sql(
    `SELECT count(*)::int FROM "Validation"
     JOIN (SELECT "subjectId" AS id FROM ${allEvents} WHERE type = 'validation.completed' GROUP BY 1 HAVING count(*) = 1) AS once
     USING (id) WHERE id = ANY($1) AND status = 'completed' AND verdict = 'do not send'`,
    [jobIds],
  );
  return count as number;
}
