import { chromium } from "@playwright/test";
import { sectionGroups } from "@/components/shell/sections";
import { chromiumProgram } from "@/e2e/support/chromium";
import { MINI } from "@/lib/engine/vocabulary";
import { endpoints } from "@/server/features";
import type { Client } from "@/tests/support/firm";
import type { Installation } from "@/tests/support/installation";
import { createOneOfEverything } from "@/tests/support/one-of-everything";
import { clientOf } from "./client";
import { longFiles } from "./long-files";
import { latency, timeMs } from "./measure";
import { figure, note } from "./report";
import { awaitWorker, withService } from "./service";
import { message, pages } from "./texts";
import { timeCommands } from "./wide-commands";

type Times = [name: string, ms: number][];
type Owner = Awaited<ReturnType<typeof createOneOfEverything>>;

const SLOWEST_SHOWN = 5;

function report(kind: string, times: Times, shown = SLOWEST_SHOWN): void {
  const sorted = times.toSorted((a, b) => b[1] - a[1]);
  note(`${times.length} ${kind}`, `median ${figure(sorted[sorted.length >> 1][1])} ms; the slowest:`);
  for (const [name, ms] of sorted.slice(0, shown)) note(`  ${name} `, `${figure(ms)} ms`);
}

/** Every GET, and every write that has an example. A call that is refused is left out, as its time says nothing. */
async function timeEndpoints({ admin, pathFor }: Owner, kind: "reads" | "writes"): Promise<Times> {
  const times: Times = [];
  for (const { method, path, example, permission } of endpoints) {
    if ((method === "GET") !== (kind === "reads")) continue;
    // Their examples name outside hosts.
    const reachesOut = method !== "GET" && /^\/api\/(connectors|webhooks)/.test(path);
    if (reachesOut || path.endsWith("/entries") || (method !== "GET" && (!example || permission === "team:manage")))
      continue;
    const answered: number[] = [];
    for (let run = 0; run < 3; run++) {
      let status = 0;
      const ms = await timeMs(async () => ({ status } = await admin.call(method, pathFor(path), example)));
      if (status < 400) answered.push(ms);
    }
    if (answered.length > 0) times.push([`${method} ${path}`, answered.at(-1)!]);
  }
  return times;
}

/** The second of two calls, each with new text, so that starting the threads and the parser is not counted. */
async function timeLongInputs({ admin }: Owner): Promise<Times> {
  const times = new Map<string, number>();
  async function time(name: string, call: () => ReturnType<Client["get"]>): Promise<string> {
    const startedAt = performance.now();
    const { status, body, bytes } = await call();
    if (status >= 400) throw new Error(`${name} answered ${status}: ${bytes}`);
    times.set(name, performance.now() - startedAt);
    return body.job_id;
  }
  const mini = { model_engine: MINI };
  for (let run = 0; run < 2; run++) {
    const [validated, previewed] = [pages(100), pages(100)];
    const id = await time("validate", () => admin.validate(validated, mini));
    await time("preview", () => admin.post("/api/v3/content/preview", { content: previewed, ...mini }));
    await time("get the job", () => admin.get(`/api/v3/jobs/${id}`));
    await time("get its marked text", () => admin.get(`/api/v3/jobs/${id}/text`));
    await time("get its activity", () => admin.get(`/api/activities/${id}`));
    await time("get its approval record", () => admin.get(`/api/records/approval/${id}`));
    await time("validate a batch of 100 messages", () => validateBatch(admin));
    for (const [name, bytes] of Object.entries(longFiles(100))) {
      const fileId = await time(`validate ${name}`, () => admin.validateFile(name, new Uint8Array(bytes), mini));
      if (name.endsWith(".docx")) await time("get its redline", () => admin.get(`/api/v3/jobs/${fileId}/redline`));
    }
  }
  return [...times];
}

function validateBatch(firm: Client): ReturnType<Client["post"]> {
  const items = Array.from({ length: 100 }, () => ({ content: message(), model_engine: MINI }));
  return firm.post("/api/v3/content/validate_batch", { items });
}

async function timePages(url: string, { headers }: Client): Promise<Times> {
  const browser = await chromium.launch({ executablePath: chromiumProgram });
  const page = await browser.newPage({ extraHTTPHeaders: { cookie: headers.cookie } });
  const open = async (href: string): Promise<void> => {
    await page.goto(url + href);
    await page.locator("main h1").waitFor();
    await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
  };
  const times: Times = [];
  for (const { href } of sectionGroups.flatMap(({ sections }) => sections))
    times.push([href, (await latency(1, () => href, open)).p50]);
  await browser.close();
  return times;
}

async function timeInterfaces(installation: Installation): Promise<void> {
  const owner = await createOneOfEverything(installation);
  for (let batch = 0; batch < 20; batch++) await validateBatch(owner.firm);
  await awaitWorker(clientOf(installation.url, owner.firm.apiKey));
  report("endpoints that read, with 2,000 records", await timeEndpoints(owner, "reads"));
  if (chromiumProgram) report("console pages", await timePages(installation.url, owner.admin));
  await timeCommands(installation, owner.firm);
  report("calls on Mini with 100 pages", await timeLongInputs(owner), Infinity);
  // Last, because they leave imports and training running.
  report("endpoints that write", await timeEndpoints(owner, "writes"));
}

export function wideRows(): Promise<void> {
  return withService(timeInterfaces, { ALLOW_PRIVATE_ADDRESSES: "true" });
}
