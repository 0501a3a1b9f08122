import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, getPriority, setPriority } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import pLimit from "p-limit";
import { AppError, type ErrorCode } from "@/lib/platform/errors";
import { entryPath } from "@/lib/platform/paths";
import { inMegabytes, processLimits, type ProcessLimits } from "./limits";

export interface ParserRequest {
  task: "read" | "inspect" | "redline";
  input: unknown;
  memoryBytes: number;
}

export type ParserReply = ({ output: unknown } | { code: ErrorCode; message: string }) & { reusable: boolean };

const IDLE_MS = 5 * 60_000;
const NICENESS = 5;

// Never one alone: a long scan would hold up every small file.
const takeTurn = pLimit(Math.max(2, Math.min(4, availableParallelism())));
const idleParsers = new Map<ChildProcess, NodeJS.Timeout>();

function startParser(): ChildProcess {
  const parser = fork(entryPath("document-parser"), {
    // A parser handles strangers' files, so it is given none of the settings and their secrets.
    env: { NODE_ENV: "production" },
    execArgv: [`--max-old-space-size=${processLimits.memoryBytes / 2 ** 20}`],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  if (parser.pid) setPriority(parser.pid, Math.max(NICENESS, getPriority()));
  parser.on("error", () => retire(parser)).on("exit", () => retire(parser));
  // While a task runs, its deadline timer is what keeps this process alive.
  parser.unref();
  parser.channel?.unref();
  return parser;
}

function claim(parser: ChildProcess): ChildProcess {
  clearTimeout(idleParsers.get(parser));
  idleParsers.delete(parser);
  return parser;
}

function retire(parser: ChildProcess): void {
  claim(parser).kill("SIGKILL");
}

function explainExit(signal: NodeJS.Signals | null, limits: ProcessLimits): Error {
  return signal === "SIGKILL" || signal === "SIGABRT"
    ? new AppError("too_large", `The file needs more than ${inMegabytes(limits.memoryBytes)} of memory to read.`)
    : new Error(`The document parser stopped unexpectedly${signal ? ` on ${signal}` : ""}.`);
}

async function ask(parser: ChildProcess, request: ParserRequest, limits: ProcessLimits): Promise<ParserReply> {
  const settled = new AbortController();
  const { signal } = settled;
  try {
    parser.send(request);
    return await Promise.race([
      once(parser, "message", { signal }).then(([reply]) => reply as ParserReply),
      once(parser, "exit", { signal }).then(([, killedBy]) => Promise.reject(explainExit(killedBy, limits))),
      delay(limits.timeMs, undefined, { signal }).then(() => {
        throw new AppError("too_large", `The file takes more than ${limits.timeMs / 1000} seconds to read.`);
      }),
    ]);
  } catch (error) {
    retire(parser);
    throw error;
  } finally {
    settled.abort();
  }
}

/** Runs a task of `workers/document-parser.ts` in a child process, under caps on its memory and time. */
export function runInParser<Output>(
  task: ParserRequest["task"],
  input: unknown,
  limits = processLimits,
): Promise<Output> {
  return takeTurn(async () => {
    const parser = claim([...idleParsers.keys()].at(-1) ?? startParser());
    const reply = await ask(parser, { task, input, memoryBytes: limits.memoryBytes }, limits);
    if (reply.reusable) idleParsers.set(parser, setTimeout(() => retire(parser), IDLE_MS).unref());
    else retire(parser);
    if ("code" in reply) throw new AppError(reply.code, reply.message);
    return reply.output as Output;
  });
}
