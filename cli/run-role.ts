import { getPriority, setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { haltThreadsBeforeExit } from "@/lib/engine/threads/safe-exit";
import { closeDatabase } from "@/lib/platform/database";
import { removeLeftovers } from "@/lib/platform/leftovers";
import { clearedToServe, reportReady, stopRequested } from "@/lib/platform/lifetime";
import { log } from "@/lib/platform/log";
import { OperatorError } from "@/lib/platform/operator-error";
import { openDataFolder, prepareDatabase } from "@/lib/platform/prepare-installation";
import { settings } from "@/lib/platform/settings";
import { optimiseOnlyBusyWebAssembly } from "@/lib/platform/webassembly";
import { assertCanListen } from "./run-serve";

const jobGraceMs = 10_000;
const stopDeadlineMs = 25_000;

type Stop = () => Promise<void>;
/** Loading a role needs no database, and starting it does. */
type Start = () => Promise<Stop>;

async function loadWebRole(): Promise<Start> {
  await assertCanListen();
  const { startEngine } = await import("@/lib/engine/pool");
  const [, { startWeb }, { createSetupLink }] = await Promise.all([
    startEngine(),
    import("@/server/web"),
    import("@/lib/accounts/setup"),
  ]);
  return async () => {
    const web = await startWeb();
    const setupLink = await createSetupLink();
    const setup = setupLink ? `\nCreate the first admin with this one-time link:\n  ${setupLink}` : "";
    console.log(`Clearline is running at ${settings().publicUrl}${setup}`);
    return () => web.stop();
  };
}

async function loadWorkerRole(): Promise<Start> {
  const { jobs, schedules } = await import("@/server/features");
  const { startJobRunner } = await import("@/lib/platform/job-runner");
  return async () => {
    // Someone is waiting for each request, so requests get the processor first. Not while loading, which delays recovery.
    setPriority(Math.min(getPriority() + 5, 19));
    const runner = await startJobRunner(jobs, schedules);
    return () => runner.stop(jobGraceMs);
  };
}

export async function runRole(role: "web" | "worker"): Promise<void> {
  const startedByServe = process.send !== undefined;
  if (!startedByServe && !settings().databaseUrl) {
    throw new OperatorError(`clearline ${role} needs DATABASE_URL. For the embedded database, use clearline serve.`);
  }
  optimiseOnlyBusyWebAssembly();
  haltThreadsBeforeExit();
  const stopping = stopRequested();
  void stopping.then(() => sleep(stopDeadlineMs)).then(() => process.exit(1));
  log.setBindings({ role });
  process.on("unhandledRejection", (error) => log.error({ err: error }, "Unhandled failure"));
  if (!startedByServe) {
    openDataFolder();
    await prepareDatabase();
  }
  // On every host, which a schedule would not reach.
  void removeLeftovers();
  setInterval(removeLeftovers, 3_600_000).unref();
  const loaded = Promise.all([role === "web" ? loadWebRole() : loadWorkerRole(), startedByServe && clearedToServe()]);
  const start = await Promise.race([loaded.then(([loadedStart]) => loadedStart), stopping]);
  if (!start) return;
  const stop = await start();
  reportReady();
  await stopping;
  await stop();
  await Promise.race([closeDatabase(), sleep(2000)]);
}
