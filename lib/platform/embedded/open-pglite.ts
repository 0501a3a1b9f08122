import { existsSync, fdatasyncSync, fsyncSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { syncFolder, syncTree } from "../sync-folder";

const inputOutputErrno = 29;

interface OpenFile {
  nfd?: number;
  node: { mode: number };
}

interface Internals {
  NODEFS: { stream_ops: { fsync?(file: OpenFile): number } };
  FS: { isDir(mode: number): boolean };
}

/** PGlite's file system ignores fsync. This is internal API, which is why its version is pinned. */
function passFsyncToDisk(module: unknown): void {
  const { NODEFS, FS } = module as Internals;
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    try {
      if (!FS.isDir(node.mode)) fdatasyncSync(nfd!);
      else if (process.platform !== "win32") fsyncSync(nfd!);
      return 0;
    } catch {
      return inputOutputErrno;
    }
  };
}

const durability: Extension = {
  name: "durability",
  setup: async (_, options) => ({ emscriptenOpts: { ...options, preRun: [...options.preRun, passFsyncToDisk] } }),
};

const parameters = {
  fsync: "on",
  wal_sync_method: "fsync",
  // Lesser messages quote statements and rows, and their sender gets them anyway.
  log_min_messages: "fatal",
  log_min_error_statement: "panic",
  max_wal_size: "96MB",
  min_wal_size: "48MB",
  random_page_cost: "1.1",
  // Everyone waits for the one session, so a sample of a table and a merge into the search index are kept small.
  default_statistics_target: "20",
  gin_pending_list_limit: "512kB",
  timezone: "UTC",
};

/** Builds the database aside, so that a first start that is cut short leaves no half of one. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.draft`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await syncTree(draft);
  await rename(draft, folder);
  await syncFolder(path.dirname(folder));
}

/** After a fatal error PGlite spins for ever, so `onFatal` must end the process. */
export async function openPglite(folder: string, onFatal: (message: string) => never): Promise<PGlite> {
  if (!existsSync(folder)) await create(folder);
  return PGlite.create(folder, {
    extensions: { durability },
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== "-F"),
      ...Object.entries(parameters).flatMap(([name, value]) => ["-c", `${name}=${value}`]),
    ],
    onStderr(line) {
      const [, message] = /\b(?:FATAL|PANIC): +(.*)/.exec(line) ?? [];
      return message ? onFatal(message) : false;
    },
  });
}
