import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_CONTENT_CHARS, MINI } from "@/lib/engine/vocabulary";
import { packagePath } from "@/lib/platform/paths";
import type { Installation } from "@/tests/support/installation";
import type { Client } from "./client";
import { summarise, timeMs } from "./measure";
import { figure, note, times } from "./report";
import { newFirm, runJob, submitJob, withService } from "./service";
import { CHARS_PER_PAGE, message, pages } from "./texts";

const LEAST_MESSAGES = 300;
const PAUSE_MS = 20;

function book(): string {
  return pages(Math.ceil((1.05 * MAX_CONTENT_CHARS) / CHARS_PER_PAGE)).slice(0, MAX_CONTENT_CHARS);
}

async function importAndTrain(client: Client): Promise<void> {
  const content = readFileSync(packagePath("rulepacks/sample-policy.md"), "utf8");
  const path = `/api/policies/import/${(await client.json("POST", "/api/policies/import", { source: "text", content })).import_id}`;
  await client.settled(path, ["processing"], 200);
  await client.send("POST", `${path}/activate`);
  await client.send("POST", `${path}/train`);
  await client.settled(`${path}/train`, ["queued", "generating", "training", "evaluating"], 500);
}

async function pacedP95(firm: Client, goesOn = (): boolean => false): Promise<number> {
  const taken: number[] = [];
  for (; taken.length < LEAST_MESSAGES || goesOn(); await sleep(PAUSE_MS))
    taken.push(await timeMs(() => firm.validate(message())));
  return summarise(taken).p95;
}

async function measureBeside(installation: Installation): Promise<void> {
  const [firm, publisher, trainer] = await Promise.all([1, 2, 3].map(() => newFirm(installation)));
  for (let warmUp = 0; warmUp < 50; warmUp++) await firm.validate(message());
  const idle = await pacedP95(firm);

  const text = book();
  const miniMs = await timeMs(() => runJob(publisher, text, 250, { model_engine: MINI }));
  note("A 5 MB job on Mini, submit to done", `${figure(miniMs / 1000)} s`);

  // Flagship's job takes minutes, and is not waited for.
  const job = await submitJob(publisher, book());
  let training = true;
  const [trainingMs, busy] = await Promise.all([
    timeMs(() => importAndTrain(trainer).finally(() => (training = false))),
    pacedP95(firm, () => training),
  ]);
  times("A message during a 5 MB job and training, p95", busy, idle, 3);
  const { status } = await publisher.json("GET", job);
  note(
    "  That import and training run",
    `${figure(trainingMs / 1000)} s; after the last message the job was ${status}`,
  );
}

/** With long work in the background. */
export function loadRows(): Promise<void> {
  return withService(measureBeside);
}
