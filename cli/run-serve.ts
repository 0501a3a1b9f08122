import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { dataFolder } from "@/lib/platform/data-folder";
import { isLocked, lock } from "@/lib/platform/embedded/folder-lock";
import { stopRequested } from "@/lib/platform/lifetime";
import { OperatorError } from "@/lib/platform/operator-error";
import { openDataFolder, prepareDatabase } from "@/lib/platform/prepare-installation";
import { settings } from "@/lib/platform/settings";
import { supervise } from "./supervise";

export async function assertCanListen(): Promise<void> {
  const { host, port } = settings();
  const server = createServer().listen(port, host);
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorError(
      code === "EADDRINUSE"
        ? `Port ${port} is already in use. Stop the program that has it, or set PORT to another.`
        : `Cannot listen on ${host} port ${port} (${code}). Check the settings HOST and PORT.`,
    );
  });
  await once(server.close(), "close");
}

async function claimDataFolder(): Promise<void> {
  const { root, run } = dataFolder();
  if (!(await lock(run, "serve", 500))) {
    throw new OperatorError(`The data folder ${root} is in use by another Clearline. Stop it, or set DATA_DIR.`);
  }
  while (await isLocked(run, "command")) await sleep(100);
}

/** npm passes a signal only to the shell that runs its script, which dies without passing it on. */
function parentEnded(): Promise<void> {
  const parent = process.ppid;
  return new Promise((resolve) => {
    if (process.env.CLEARLINE_STOP_WITH_PARENT) setInterval(() => process.ppid !== parent && resolve(), 500).unref();
  });
}

export async function runServe(): Promise<void> {
  const embedded = !settings().databaseUrl;
  openDataFolder();
  if (embedded) await claimDataFolder();
  await assertCanListen();

  const stop = Promise.race([stopRequested(), parentEnded()]);
  const database = embedded ? supervise("database", "database-host") : undefined;
  const prepared = Promise.resolve(database?.ready).then(prepareDatabase);
  // The roles load their code and models while the database starts.
  const roles = ["web", "worker"].map((role) => supervise(role, "clearline", [role], prepared));

  try {
    await Promise.race([Promise.all([prepared, ...roles.map(({ ready }) => ready), stop]), stop]);
  } finally {
    await Promise.all(roles.map((role) => role.stop()));
    await database?.stop();
  }
}
