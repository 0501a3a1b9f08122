import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { type Installation, startInstallation } from "@/tests/support/installation";
import { closeDatabase, db } from "./database";
import { type JobRunner, startJobRunner } from "./job-runner";
import { addSchedule, claim, leaseSeconds, postpone } from "./leases";
import { OutageError } from "./outage-error";
import { defineJob, defineSchedule, enqueue, hasten, type Job, type Schedule } from "./queue";
import { tenantOf } from "./tenant";

let installation: Installation;
const runners: JobRunner[] = [];
const [alice, bob] = [tenantOf("alice"), tenantOf("bob")];
const payload = z.object({ n: z.number() });
const queued = (name: string) => db.queuedJob.count({ where: { name } });

async function work(jobs: Job[], schedules: Schedule[] = []) {
  runners.push(await startJobRunner(jobs, schedules));
}

// These jobs have names of their own, so the installation's worker leaves them to the runners here.
beforeAll(async () => {
  installation = await startInstallation();
  Object.assign(process.env, { DATA_DIR: installation.dataDir, DATABASE_URL: installation.env.DATABASE_URL ?? "" });
});
afterEach(() => Promise.all(runners.splice(0).map((runner) => runner.stop(1000))));
afterAll(async () => {
  await closeDatabase();
  await installation.stop();
});

test("each committed job runs once among several workers, and one that was rolled back never", async () => {
  const seen: number[] = [];
  const job = defineJob({ name: "once", payload, retry: { attempts: 1 }, run: async (_, { n }) => seen.push(n) });
  await Promise.all([work([job]), work([job]), work([job])]);
  const undone = db.$transaction(async (tx) => {
    await enqueue(tx, job, alice, { n: -1 });
    throw new Error("Undone.");
  });
  await expect(undone).rejects.toThrow("Undone.");
  const numbers = Array.from({ length: 60 }, (_, n) => n);
  await Promise.all(numbers.map((n) => enqueue(db, job, n % 2 ? alice : bob, { n })));
  await expect.poll(() => queued("once")).toBe(0);
  expect(seen.sort((a, b) => a - b)).toEqual(numbers);
});

test("a customer with 10,000 queued jobs takes turns with one that came later", async () => {
  const order: string[] = [];
  const run = async ({ customerId }: { customerId: string }) => order.push(customerId);
  const job = defineJob({ name: "turns", payload, retry: { attempts: 1 }, concurrency: 1, run });
  await installation.sql(`INSERT INTO "QueuedJob" (name, "customerId", payload, "dueAt")
                          SELECT 'turns', 'alice', '{"n":0}', now() FROM generate_series(1, 10000)`);
  for (const n of [1, 2, 3]) await enqueue(db, job, bob, { n });
  await work([job]);
  await expect.poll(() => order.length).toBeGreaterThan(7);
  expect(order.slice(0, 7)).toEqual(["alice", "bob", "alice", "bob", "alice", "bob", "alice"]);
});

test("a job whose worker died goes ahead of the backlog that built up meanwhile", async () => {
  await installation.sql(`INSERT INTO "QueuedJob" (name, "customerId", payload, "dueAt")
                          SELECT 'backlog', 'alice', '{"n":0}', now() - interval '1 hour' FROM generate_series(1, 10000)`);
  const lost = await claim("backlog", "");
  await postpone(lost!, 0);
  expect(await claim("backlog", "")).toMatchObject({ id: lost!.id, claims: 2 });
  expect(await claim("backlog", "")).toMatchObject({ claims: 1 });
});

test("a failing job is retried, then given up once with its error; an outage uses no attempt", async () => {
  const attempts: number[] = [];
  const givenUp: string[] = [];
  const job = defineJob({
    name: "failing",
    payload,
    retry: { attempts: 2, delaySeconds: 0 },
    async run(_tenant, _payload, { attempt }) {
      throw attempts.push(attempt) === 1 ? new OutageError("Storage is down.") : new Error(`Fault ${attempt}.`);
    },
    onExhausted: async (tenant, { n }, error) => givenUp.push(`${tenant.customerId} ${n} ${(error as Error).message}`),
  });
  await work([job]);
  await enqueue(db, job, alice, { n: 7 });
  await expect.poll(() => queued("failing")).toBe(0);
  expect(attempts).toEqual([1, 1, 2]);
  expect(givenUp).toEqual(["alice 7 Fault 2."]);
});

test("the database's times are read as the same instants, whatever its zone", async () => {
  const [{ now }] = await db.$queryRaw<{ now: Date }[]>`SELECT now()`;
  expect(Math.abs(now.getTime() - Date.now())).toBeLessThan(600_000);
});

test("a delayed job waits for its time", async () => {
  const job = defineJob({ name: "later", payload, retry: { attempts: 1 }, run: async () => {} });
  await enqueue(db, job, alice, { n: 0 }, { delaySeconds: 3600 });
  expect(await claim("later", "")).toBeUndefined();
  expect(await queued("later")).toBe(1);
});

test("a live worker keeps a long job while a dead worker's job runs again, and other kinds go on", async () => {
  const ran: string[] = [];
  let end = () => {};
  const long = defineJob({
    name: "long",
    payload,
    retry: { attempts: 1 },
    run: () => new Promise<void>((resolve) => (ran.push("long"), (end = resolve))),
  });
  const orphan = defineJob({ name: "orphan", payload, retry: { attempts: 1 }, run: async () => ran.push("orphan") });
  await enqueue(db, orphan, alice, { n: 0 });
  await claim("orphan", "");
  await enqueue(db, long, alice, { n: 0 });
  await Promise.all([work([long, orphan]), work([long, orphan])]);
  await sleep((leaseSeconds + 2) * 1000);
  await expect.poll(() => ran).toEqual(["long", "orphan"]);
  end();
  await expect.poll(() => queued("long")).toBe(0);
});

test("a job that keeps ending its worker is given up without running again", async () => {
  const calls: string[] = [];
  const job = defineJob({
    name: "poison",
    payload,
    retry: { attempts: 3 },
    run: async () => calls.push("run"),
    onExhausted: async () => calls.push("exhausted"),
  });
  await db.queuedJob.create({
    data: { name: "poison", customerId: "alice", payload: { n: 0 }, dueAt: new Date(0), claims: 10 },
  });
  await work([job]);
  await expect.poll(() => calls).toEqual(["exhausted"]);
});

test("a worker that stops hands back its unfinished job at once", async () => {
  let started = false;
  const run = () => new Promise(() => (started = true));
  const job = defineJob({ name: "handed-back", payload, retry: { attempts: 1 }, run });
  const runner = await startJobRunner([job], []);
  await enqueue(db, job, alice, { n: 0 });
  await expect.poll(() => started).toBe(true);
  await runner.stop(0);
  expect(await claim("handed-back", "")).toMatchObject({ failures: 0 });
});

test("hastening makes a waiting schedule due, and leaves a running one to its worker", async () => {
  await addSchedule("hastened", 4);
  const lease = (await claim("hastened", ""))!;
  await hasten(db, "hastened");
  expect(await claim("hastened", "")).toBeUndefined();
  await postpone(lease, 4);
  await hasten(db, "hastened");
  await sleep(5);
  expect(await claim("hastened", "")).toMatchObject({ claims: 2 });
});

test("a schedule repeats, on one worker at a time, and outlives a failure", async () => {
  let [runs, running, mostAtOnce] = [0, 0, 0];
  const schedule = defineSchedule({
    name: "tick",
    everySeconds: 0.1,
    async run() {
      mostAtOnce = Math.max(mostAtOnce, ++running);
      await sleep(700);
      running--;
      if (++runs === 1) throw new Error("Once.");
    },
  });
  await Promise.all([work([], [schedule]), work([], [schedule])]);
  await expect.poll(() => runs).toBeGreaterThan(2);
  expect(mostAtOnce).toBe(1);
});
