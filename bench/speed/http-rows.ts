import { execFileSync } from "node:child_process";
import { FLAGSHIP } from "@/lib/engine/vocabulary";
import type { Installation } from "@/tests/support/installation";
import { measureEmptyRoute } from "./empty-route";
import { timeEncoder } from "./encoder";
import { latency, type Served, throughput, timeMs } from "./measure";
import { figure, judge, note, times } from "./report";
import { awaitWorker, backlogOf, miniWithAllPacks, newFirm, runJob, withService } from "./service";
import { message } from "./texts";

const LOAD_SECONDS = 12;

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

async function serviceRows(installation: Installation, empty: Served): Promise<void> {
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

  const mini = (content: string): Promise<string> => firm.validate(content, miniWithAllPacks);
  const load = await throughput(LOAD_SECONDS, () => mini(message()));
  const backlog = await backlogOf(firm);
  const catchUpMs = await timeMs(() => awaitWorker(firm));
  noteServed("Mini over HTTP, record committed", { ...load, ...(await latency(500, message, mini)) });
  note(
    "  Left for the worker to seal and index",
    `${figure(backlog)} records, which took ${figure(catchUpMs / 1000)} s`,
  );
  judge(
    "Mini over HTTP / the quicker empty route",
    `${figure(load.perSecond)} beside ${figure(empty.perSecond)} a second`,
    (100 * load.perSecond) / empty.perSecond,
    "%",
    { atLeast: 40 },
  );

  judge("Memory, all processes", "", residentMegabytes(installation.server.child.pid!), " MB", { atMost: 2048 });
  await installation.server.stop();
  const startMs = await timeMs(() => installation.start().then(() => flagship(message())));
  judge("A second start, to Flagship's first answer", "", startMs / 1000, " s", { atMost: 5 });
}

export async function httpRows(): Promise<void> {
  const { POST, GET } = await measureEmptyRoute(LOAD_SECONDS);
  noteServed("Empty Next route, POST with a message", POST);
  noteServed("Empty Next route, GET", GET);
  await withService((installation) => serviceRows(installation, GET.perSecond > POST.perSecond ? GET : POST));
}
