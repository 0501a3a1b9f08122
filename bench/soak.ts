// Usage: npm run soak -- [MINUTES]. Holds a mixed load on a fresh installation, and fails if memory keeps growing.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { addCustomer, type Caller, longViolation, violation } from "@/tests/operations/traffic";
import { startInstallation } from "@/tests/support/installation";
import { waitFor } from "@/tests/support/processes";

const quarterMs = (Number(process.argv[2] ?? 20) * 60_000) / 4;
const tickMs = quarterMs / 10;
const allowedHeldGrowthMb = 5;
const allowedResidentGrowth = 0.1;

const folder = mkdtempSync(path.join(tmpdir(), "clearline-soak-"));
const reports = path.join(folder, "held");

interface Quarter {
  /** Heaps and buffers of all threads after a full collection: the median of the ticks. */
  heldMb: number;
  troughMb: number;
  peakMb: number;
}

function residentMb(pid: number): number {
  return Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);
}

function heldMbSince(pid: number, since: number): number {
  const bytesByTick = new Map<number, number>();
  for (const line of readFileSync(reports, "utf8").split("\n")) {
    const [reporter, tick, bytes] = line.split(" ").map(Number);
    if (reporter === pid && tick * tickMs >= since) bytesByTick.set(tick, (bytesByTick.get(tick) ?? 0) + bytes);
  }
  const sorted = [...bytesByTick.values()].sort((a, b) => a - b);
  return Number((sorted[sorted.length >> 1] / 2 ** 20).toFixed(1));
}

async function watchQuarter(pids: number[]): Promise<Quarter[]> {
  const since = Date.now();
  const samples: number[][] = [];
  while (Date.now() < since + quarterMs) samples.push(await sleep(1000).then(() => pids.map(residentMb)));
  return pids.map((pid, column) => {
    const resident = samples.map((row) => row[column]);
    return { heldMb: heldMbSince(pid, since), troughMb: Math.min(...resident), peakMb: Math.max(...resident) };
  });
}

/** What is held shows a small leak in JavaScript. Resident memory is noisier, but shows one in native code too. */
function isFlat(before: Quarter, after: Quarter): boolean {
  return (
    after.heldMb - before.heldMb <= allowedHeldGrowthMb &&
    after.troughMb / before.troughMb - 1 <= allowedResidentGrowth &&
    after.peakMb / before.peakMb - 1 <= allowedResidentGrowth
  );
}

async function verdictOfCheck(customer: Caller, serial: number): Promise<string | undefined> {
  // The sentence that the encoder reads never repeats, so that every cache fills and has to evict.
  const content = (serial % 499 ? violation : longViolation).replace("This fund", `Fund number ${serial}`);
  const [mode, engine] = [serial % 4 ? "sync" : "async", serial % 3 ? "anchor_3_0_mini" : "anchor_3_0"];
  const { body } = await customer.validate({ content, mode, model_engine: engine });
  return mode === "async" && body.job_id ? customer.verdictOf(body.job_id) : body.result?.overall_status;
}

const installation = await startInstallation({
  env: {
    CLEARLINE_CHECK_RESPONSES: undefined,
    NODE_OPTIONS: `--expose-gc --import ${new URL("soak-probe.js", import.meta.url)}`,
    SOAK_REPORTS: reports,
    SOAK_TICK_MS: String(tickMs),
  },
});
try {
  const customer = await addCustomer(installation);
  const roles = installation.postgres ? (["web", "worker"] as const) : (["web", "worker", "database"] as const);
  // A process that is restarted has a new id, and reading the old one's memory then fails the run.
  const pids = await Promise.all(roles.map((role) => waitFor(role, () => installation.pidOf(role))));
  let [sent, failed, running] = [0, 0, true];
  const clients = Array.from({ length: 8 }, async () => {
    for (; running; await sleep(150)) if ((await verdictOfCheck(customer, sent++)) !== "do not send") failed++;
  });

  const quarters: Quarter[][] = [];
  while (quarters.length < 4) {
    const quarter = await watchQuarter(pids);
    console.log(`Quarter ${quarters.push(quarter)}, after ${sent} checks`);
    console.table(Object.fromEntries(roles.map((role, column) => [role, quarter[column]])));
  }
  running = false;
  await Promise.all(clients);

  // The first quarter is for filling the caches.
  const growing = roles.filter((_, column) => !isFlat(quarters[1][column], quarters[3][column]));
  console.log(`${sent} checks, ${failed} without the right verdict. Memory grew in: ${growing.join(", ") || "none"}`);
  process.exitCode = failed > 0 || growing.length > 0 ? 1 : 0;
} finally {
  await installation.stop();
  rmSync(folder, { recursive: true });
}
