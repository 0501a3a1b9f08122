import { randomInt } from "node:crypto";
import { describe, test } from "vitest";
import { type Installation, startInstallation } from "@/tests/support/installation";
import { waitFor } from "@/tests/support/processes";
import { addCustomer, type Caller, countSound, databases, startTraffic, violation } from "./traffic";

const kills = Number(process.env.KILLS ?? (process.env.CI ? 20 : 3));
const roles = ["worker", "database", "web"] as const;
type Role = (typeof roles)[number];

/** The database notes each start of a job, so that the figure depends neither on polling nor on how long a job runs. */
const noteStarts = `
  CREATE TABLE starts (id text, claims int, at timestamptz);
  CREATE FUNCTION note_start() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO starts VALUES (NEW.payload->>'validationId', NEW.claims, clock_timestamp());
    RETURN NULL;
  END $$;
  CREATE TRIGGER note_start AFTER UPDATE ON "QueuedJob" FOR EACH ROW
  WHEN (NEW.name = 'validation.run' AND NEW.claims > OLD.claims) EXECUTE FUNCTION note_start()`;

/** Of the jobs accepted before a kill: how many it cut off, and when the last began the run that finished it. */
const startsAfterKill = `
  SELECT count(*) FILTER (WHERE claims > 1)::int AS interrupted,
         coalesce(extract(epoch FROM max(at) - $1), 0)::float AS seconds
  FROM starts JOIN "Validation" USING (id) WHERE "createdAt" <= $1 AND at > $1`;

const page = `${Array.from({ length: 120 }, (_, line) => `Note ${line} is on the agenda.`).join("\n")}\n${violation}`;

/** Work for a kill to land in the middle of. */
function submitPages(customer: Caller): Promise<string[]> {
  const submit = async () => (await customer.validate({ content: page, mode: "async" })).body.job_id;
  return Promise.all(Array.from({ length: 4 }, submit));
}

async function killAndAwaitReturn(installation: Installation, role: Role) {
  const { postgres } = installation;
  if (role === "database" && postgres) return postgres.halt("SIGKILL").then(postgres.start);
  const pid = installation.pidOf(role);
  process.kill(pid, "SIGKILL");
  await waitFor(`a new ${role} process`, () => installation.pidOf(role) !== pid);
}

/** Lets the queue empty afterwards, so that no job's recovery is put down to a later kill. */
async function killUnderLoad(installation: Installation, customer: Caller, role: Role) {
  const traffic = startTraffic(customer, { awaitJobs: true });
  await traffic.flows(randomInt(20, 60));
  traffic.seen.jobIds.push(...(await submitPages(customer)));
  const killedAt = new Date();
  await killAndAwaitReturn(installation, role);
  await traffic.flows(4);
  const returnSeconds = (Date.now() - killedAt.getTime()) / 1000;
  const seen = await traffic.stop();
  const queued = `SELECT FROM "QueuedJob" WHERE name = 'validation.run' LIMIT 1`;
  await waitFor("an empty queue", async () => (await installation.sql(queued)).length === 0, 600_000);
  const [{ interrupted, seconds }] = await installation.sql(startsAfterKill, [killedAt]);
  return { role, ...seen, returnSeconds, interrupted: interrupted as number, restartSeconds: seconds as number };
}

// Side by side, because most of the time goes in waiting for a lease to end.
describe.concurrent.each(databases)("on the %s database", (database) => {
  test(
    `after each of ${kills} kills, every acknowledged job runs again within 60 seconds, and counts once`,
    { timeout: 3_600_000 },
    async ({ expect, onTestFinished }) => {
      const installation = await startInstallation({ database });
      onTestFinished(() => installation.stop());
      const customer = await addCustomer(installation);
      await waitFor("the worker", () => installation.pidOf("worker"));
      await installation.sql(noteStarts);

      const rounds: Awaited<ReturnType<typeof killUnderLoad>>[] = [];
      // Kills that cut no job off would show nothing about recovery.
      while (rounds.length < kills || !rounds.some((round) => round.interrupted > 0)) {
        const round = await killUnderLoad(installation, customer, roles[rounds.length % roles.length]);
        expect(round.restartSeconds, `seconds after a kill of ${round.role}`).toBeLessThan(60);
        expect([...round.verdicts]).toEqual(["do not send"]);
        expect([...round.statuses].filter((status) => ![200, 202, 503].includes(status))).toEqual([]);
        rounds.push(round);
      }

      const jobIds = rounds.flatMap((round) => round.jobIds);
      const interrupted = rounds.reduce((sum, round) => sum + round.interrupted, 0);
      await expect.poll(() => countSound(installation, jobIds), { interval: 1000 }).toBe(jobIds.length);
      console.log(
        `${database}: ${jobIds.length} jobs, ${interrupted} cut off;`,
        `slowest to run again ${Math.max(...rounds.map((round) => round.restartSeconds))} s,`,
        `slowest return of a process ${Math.max(...rounds.map((round) => round.returnSeconds))} s`,
      );
    },
  );
});
