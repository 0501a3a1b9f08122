import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import type { Server } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { connectionConfig } from "@/lib/platform/connection";
import { dataFolder } from "@/lib/platform/data-folder";
import { createBridge } from "@/lib/platform/embedded/bridge";
import { lock } from "@/lib/platform/embedded/folder-lock";
import { openPglite } from "@/lib/platform/embedded/open-pglite";
import { withSocketPath } from "@/lib/platform/embedded/socket-path";
import { runUpkeep } from "@/lib/platform/embedded/upkeep";
import { exitWithError, reportReady, stopRequested } from "@/lib/platform/lifetime";
import { log } from "@/lib/platform/log";
import { OperatorError } from "@/lib/platform/operator-error";
import { optimiseOnlyBusyWebAssembly } from "@/lib/platform/webassembly";

const drainMs = 30_000;

function onFatal(message: string): never {
  exitWithError(new OperatorError(`The embedded database stopped: ${message}`));
}

async function keepUp(until: Promise<void>): Promise<void> {
  const connection = new pg.Pool({ ...connectionConfig(), max: 1 }).on("error", () => {});
  let step: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    step ??= runUpkeep(connection)
      .catch((error) => log.warn({ err: error }, "Database upkeep failed"))
      .finally(() => (step = undefined));
  }, 1000);
  await until;
  clearInterval(timer);
  await step;
  await connection.end();
}

/** Ctrl-C reaches every process at once, and the others need the database to finish their requests and jobs. */
async function waitForClientsToLeave(bridge: Server): Promise<void> {
  const deadline = performance.now() + drainMs;
  const countClients = promisify(bridge.getConnections.bind(bridge));
  while ((await countClients()) > 0 && performance.now() < deadline) await sleep(20);
}

async function host(): Promise<void> {
  process.umask(0o077);
  optimiseOnlyBusyWebAssembly();
  const stop = stopRequested();
  const folder = dataFolder();
  if (!(await lock(folder.run, "database", drainMs + 10_000))) {
    throw new OperatorError(`The data folder ${folder.root} is in use by another Clearline.`);
  }
  const database = await openPglite(folder.database, onFatal);
  const password = randomBytes(24).toString("hex");
  writeFileSync(folder.databasePassword, password);
  rmSync(folder.databaseSocket, { force: true });
  const bridge = createBridge(database, { password });
  withSocketPath(folder.databaseSocket, (name) => bridge.listen(name));
  await once(bridge, "listening");
  reportReady();

  await keepUp(stop);
  await waitForClientsToLeave(bridge);
  bridge.close();
  rmSync(folder.databaseSocket, { force: true });
  await database.close();
  process.exit(0);
}

await host().catch(exitWithError);
