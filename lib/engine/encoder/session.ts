import { availableParallelism } from "node:os";
import type { InferenceSession } from "onnxruntime-node";

let cores = 1;

/** Lets each model that this thread loads from now on spread a text over several cores. Its scores stay the same. */
export function spreadOverCores(most: number): void {
  cores = Math.min(most, availableParallelism());
}

/** From a model's bytes or its path. */
export async function createSession(model: Uint8Array | string): Promise<InferenceSession> {
  const { InferenceSession } = await import("onnxruntime-node");
  return InferenceSession.create(model as Uint8Array, {
    intraOpNumThreads: cores,
    interOpNumThreads: 1,
    // A session's threads would otherwise spin on after a run, and take the cores from the next model's.
    extra: { session: { force_spinning_stop: "1" } },
  });
}
