import type { z } from "zod";
import type { Transaction } from "./database";
import { leaseSeconds } from "./leases";
import type { Tenant } from "./tenant";

export const jobChannel = "clearline_jobs";

export interface Retry {
  /** Runs in all. A crash of the worker, or an outage of the database or storage, does not count as one. */
  attempts: number;
  /** The wait after the first failure. Default 1. */
  delaySeconds?: number;
  /** Default "exponential": each wait is twice the last, up to `maxDelaySeconds` (default an hour). */
  backoff?: "exponential" | "fixed";
  maxDelaySeconds?: number;
}

export interface JobRun {
  /** From 1. */
  attempt: number;
}

/** A job carries only ids, and is safe to run twice. */
export interface Job<Payload = unknown> {
  name: string;
  payload: z.ZodType<Payload>;
  retry: Retry;
  /** How many run at once in each worker process. Default 2. */
  concurrency?: number;
  run(tenant: Tenant, payload: Payload, run: JobRun): Promise<unknown>;
  /** Called once the last attempt has failed, with its error, or once the job has crashed too many workers. */
  onExhausted?(tenant: Tenant, payload: Payload, error: unknown): Promise<unknown>;
}

/** Runs on one worker at a time: at first start, then `everySeconds` after its last run ended. */
export interface Schedule {
  name: string;
  everySeconds: number;
  run(): Promise<unknown>;
}

export function defineJob<Payload>(job: Job<Payload>): Job<Payload> {
  return job;
}

export function defineSchedule(schedule: Schedule): Schedule {
  return schedule;
}

/** Starts a schedule now if it is due within a few seconds. One that is running is due later, and is left alone. */
export async function hasten(tx: Transaction, scheduleName: string): Promise<void> {
  await tx.$executeRaw`
    WITH moved AS (
      UPDATE "QueuedJob" SET "dueAt" = least("dueAt", now())
      WHERE id = ${scheduleName} AND "dueAt" <= now() + make_interval(secs => ${leaseSeconds / 4}) RETURNING name
    )
    SELECT pg_notify(${jobChannel}, name) FROM moved`;
}

/** Adds jobs in the caller's transaction, so that they exist, and a worker wakes, only if that commits. */
export async function enqueueAll<Payload>(
  tx: Transaction,
  job: Pick<Job<Payload>, "name" | "payload">,
  tenant: Tenant,
  payloads: NoInfer<Payload>[],
  { delaySeconds = 0 } = {},
): Promise<void> {
  await tx.$executeRaw`
    WITH added AS (
      INSERT INTO "QueuedJob" (name, "customerId", payload, "dueAt")
      SELECT ${job.name}, ${tenant.customerId}, payload, clock_timestamp() + make_interval(secs => ${delaySeconds})
      FROM jsonb_array_elements(${JSON.stringify(payloads)}::jsonb) AS payload
      RETURNING name
    )
    SELECT pg_notify(${jobChannel}, name) FROM added LIMIT 1`;
}

export function enqueue<Payload>(
  tx: Transaction,
  job: Pick<Job<Payload>, "name" | "payload">,
  tenant: Tenant,
  payload: NoInfer<Payload>,
  options?: { delaySeconds?: number },
): Promise<void> {
  return enqueueAll(tx, job, tenant, [payload], options);
}
