import { execFileSync } from "node:child_process";
import { FLAGSHIP } from "@/lib/engine/vocabulary";
import type { Installation } from "@/tests/support/installation";
import type { Client } from "./client";
import { withEmptyRoute } from "./empty-route";
import { timeEncoder } from "./encoder";
import { latency, type Served, type Throughput, throughput, timeMs } from "./measure";
import { figure, judge, note, times } from "./report";
import { awaitWorker, backlogOf, type Firm, miniWithAllPacks, newFirm, runJob, withService } from "./service";
import { message } from "./texts";

const LOAD_SECONDS = 12;
const ROUNDS = 5;
const ROUND_SECONDS = 6;

function residentMegabytes(rootPid: number): number {
  const rows = String(execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="]))
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/).map(Number));
  const total = (root: number): number =>
    rows.reduce(
      (sum, [pid, parent, kilobytes]) => sum + (pid === root ? kilobytes : parent === root ? total(pid) : 0),
      0,
    );
  return total(rootPid) / 1024;
}

function noteServed(work: string, { p50, p95, perSecond, generatorCores }: Served): void {
  const generator = `the load generator took ${figure(100 * generatorCores)}% of a core`;
  note(work, `p50 ${figure(p50)} ms, p95 ${figure(p95)} ms, ${figure(perSecond)} a second; ${generator}`);
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The calls take turns, since a shared machine's speed drifts by more than the margin that is being measured. */
async function miniRows(firm: Firm, empty: Client): Promise<void> {
  const calls = {
    "Empty Next route, POST with a message": () => empty.send("POST", "/empty", { content: message() }),
    "Empty Next route, GET": () => empty.send("GET", "/empty"),
    "Mini over HTTP, record committed": () => firm.validate(message(), miniWithAllPacks),
  };
  const sides = Object.entries(calls).map(([work, call]) => ({ work, call, rounds: [] as Throughput[] }));
  for (const { call } of sides) await throughput(LOAD_SECONDS, call);
  for (let round = 0; round < ROUNDS; round++) {
    await awaitWorker(firm);
    for (const { call, rounds } of sides) rounds.push(await throughput(ROUND_SECONDS, call));
  }
  const backlog = await backlogOf(firm);
  const catchUpMs = await timeMs(() => awaitWorker(firm));

  const rates: number[] = [];
  for (const { work, call, rounds } of sides) {
    const perSecond = mean(rounds.map((round) => round.perSecond));
    const generatorCores = mean(rounds.map((round) => round.generatorCores));
    noteServed(work, { perSecond, generatorCores, ...(await latency(500, String, call)) });
    note("  Round by round", rounds.map((round) => figure(round.perSecond)).join(", "));
    rates.push(perSecond);
  }
  note(
    "  Left for the worker to seal and index",
    `${figure(backlog)} records, which took ${figure(catchUpMs / 1000)} s`,
  );
  const [post, get, mini] = rates;
  const quicker = Math.max(post, get);
  judge(
    "Mini over HTTP / the quicker empty route",
    `${figure(mini)} beside ${figure(quicker)} a second`,
    (100 * mini) / quicker,
    "%",
    { atLeast: 40 },
  );
}

async function serviceRows(installation: Installation): Promise<void> {
  const firm = await newFirm(installation);
  const flagship = (content: string): Promise<string> => firm.validate(content, { model_engine: FLAGSHIP });
  await flagship(message());
  const sync = {
    ...(await throughput(LOAD_SECONDS, () => flagship(message()))),
    ...(await latency(300, message, flagship)),
  };
  noteServed("Flagship over HTTP, record committed", sync);
  times("Flagship over HTTP / its encoder alone, p50", sync.p50, await timeEncoder(), 1.5);
  const queued = await latency(100, message, (content) => runJob(firm, content, 5));
  judge(
    "An async job, submit to done / sync",
    `${figure(queued.p50)} ms beside ${figure(sync.p50)} ms`,
    queued.p50 - sync.p50,
    " ms more",
    { atMost: 100 },
  );
  await withEmptyRoute((empty) => miniRows(firm, empty));

  judge("Memory, all processes", "", residentMegabytes(installation.server.child.pid!), " MB", { atMost: 2048 });
  await installation.server.stop();
  const startMs = await timeMs(() => installation.start().then(() => flagship(message())));
  judge("A second start, to Flagship's first answer", "", startMs / 1000, " s", { atMost: 5 });
}

export function httpRows(): Promise<void> {
  return withService(serviceRows);
}
