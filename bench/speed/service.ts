import { setTimeout as sleep } from "node:timers/promises";
import { jurisdictions, MINI } from "@/lib/engine/vocabulary";
import { createFirm } from "@/tests/support/firm";
import { type Installation, startInstallation } from "@/tests/support/installation";
import type { Env } from "@/tests/support/command";
import { type Client, clientOf } from "./client";

export const miniWithAllPacks = { model_engine: MINI, document_metadata: { jurisdictions } };

/** `clearline serve` as it ships, without the tests' settings. */
export async function withService(measure: (installation: Installation) => Promise<void>, env?: Env): Promise<void> {
  const installation = await startInstallation({
    env: { ENGINE_THREADS: undefined, CLEARLINE_CHECK_RESPONSES: undefined, ...env },
  });
  try {
    await measure(installation);
  } finally {
    await installation.stop();
  }
}

export type Firm = Client & { customerId: string };

export async function newFirm(installation: Installation): Promise<Firm> {
  const { apiKey, customerId } = await createFirm(installation);
  return { ...clientOf(installation.url, apiKey), customerId };
}

/** Gives the path to poll. */
export async function submitJob(client: Client, content: string, fields?: object): Promise<string> {
  return `/api/v3/jobs/${JSON.parse(await client.validate(content, { mode: "async", ...fields })).job_id}`;
}

export async function runJob(client: Client, content: string, pollMs: number, fields?: object): Promise<void> {
  await client.settled(await submitJob(client, content, fields), ["queued", "processing"], pollMs);
}

/** How many of a firm's records the worker has yet to seal and index. */
export async function backlogOf(client: Client): Promise<number> {
  return (await client.json<{ meta: { unindexed: number } }>("GET", "/api/records?limit=1")).meta.unindexed;
}

export async function awaitWorker(client: Client): Promise<void> {
  while ((await backlogOf(client)) > 0) await sleep(250);
}
