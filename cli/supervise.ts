import { type ChildProcess, fork } from "node:child_process";
import { log } from "@/lib/platform/log";
import { OperatorError } from "@/lib/platform/operator-error";
import { entryPath } from "@/lib/platform/paths";

const probeMs = 1000;
const maxMissedProbes = 45;
const maxRestartDelayMs = 5000;
const stopDeadlineMs = 40_000;

// Left to itself, glibc keeps the large blocks that loading a model frees: about 300 MB for each engine thread.
const allocator = { MALLOC_MMAP_THRESHOLD_: "262144" };

export interface Supervised {
  /** Rejects when the first start fails. After one good start, the child is restarted for ever. */
  ready: Promise<void>;
  stop(): Promise<void>;
}

/**
 * Runs an entry point as a child, and restarts it when it dies or stops answering. It ends when this process does.
 * The child is told when `cleared` resolves, so that it can load before then and serve after.
 */
export function supervise(role: string, entry: string, args: string[] = [], cleared?: Promise<void>): Supervised {
  const env = { ...allocator, ...process.env };
  let child: ChildProcess;
  let exited: Promise<void>;
  let restart: NodeJS.Timeout | undefined;
  let restartDelayMs = 0;
  let hasServed = false;
  let stopping = false;

  const ready = new Promise<void>(function start(resolve, reject) {
    child = fork(entryPath(entry), args, { env, stdio: ["ignore", "inherit", "inherit", "ipc"] });
    const startedAt = performance.now();
    let missedProbes = 0;
    let probe: NodeJS.Timeout | undefined;
    child.on("error", (error) => log.error({ role, err: error }, "A process could not be started or signalled"));
    cleared?.then(
      () => child.connected && child.send("cleared", () => {}),
      () => {},
    );
    child.on("message", () => (missedProbes = 0));
    child.once("message", () => {
      log.info({ role, childPid: child.pid }, "Process ready");
      hasServed = true;
      resolve();
      // Counted in probes and not in time, so that a machine that wakes from sleep kills nobody.
      probe = setInterval(() => {
        if (++missedProbes > maxMissedProbes) child.kill("SIGKILL");
        else if (child.connected) child.send("probe", () => {});
      }, probeMs);
    });
    exited = new Promise((done) => {
      child.once(child.pid ? "exit" : "error", (status, signal) => {
        clearInterval(probe);
        done();
        if (stopping) return log[status === 0 ? "info" : "warn"]({ role, status, signal }, "Process stopped");
        // A child that exits by itself has already printed why.
        if (!hasServed) return reject(new OperatorError(signal ? `The ${role} process was ended by ${signal}.` : ""));
        const ranForAWhile = performance.now() - startedAt > 10_000;
        restartDelayMs = ranForAWhile ? 100 : Math.min(restartDelayMs * 2 + 100, maxRestartDelayMs);
        restart = setTimeout(() => {
          log.error({ role, status, signal }, "A process ended, and is being restarted");
          start(resolve, reject);
        }, restartDelayMs);
      });
    });
  });

  return {
    ready,
    async stop() {
      stopping = true;
      clearTimeout(restart);
      if (child.connected) child.disconnect();
      const deadline = setTimeout(() => child.kill("SIGKILL"), stopDeadlineMs);
      await exited;
      clearTimeout(deadline);
    },
  };
}
