import type { Feature } from "@/lib/http/feature";
import { defineSchedule } from "@/lib/platform/queue";
import { INDEXING, SEALING } from "./await-sealed";
import { recordEndpoints } from "./endpoints";
import { expireJob, removeFilesJob, startExpiry } from "./expire-records";
import { indexRecords } from "./index-records";
import { sealEvents } from "./seal-events";
import type { SealListener } from "./types";

/** A run ends within this time, however much waits, so that a worker can stop. */
const MAX_RUN_MS = 5000;

async function whileMore(step: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + MAX_RUN_MS;
  while ((await step()) && performance.now() < deadline);
}

export function keepRecords(listeners: SealListener[]): Feature {
  return {
    title: "Records",
    endpoints: recordEndpoints,
    jobs: [expireJob, removeFilesJob],
    schedules: [
      defineSchedule({ name: SEALING, everySeconds: 0.5, run: () => whileMore(() => sealEvents(listeners)) }),
      defineSchedule({ name: INDEXING, everySeconds: 1, run: () => whileMore(indexRecords) }),
      defineSchedule({ name: "records.start-expiry", everySeconds: 86_400, run: startExpiry }),
    ],
  };
}
