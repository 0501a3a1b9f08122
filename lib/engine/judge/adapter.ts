import { loadGeneralEncoder } from "@/lib/engine/encoder/general-encoder";
import { headLogits, type Heads } from "@/lib/engine/learning/heads";
import { packHeads, unpackHeads, type PackedHeads } from "@/lib/engine/learning/pack-heads";
import { trainHeads } from "@/lib/engine/learning/train-heads";
import { centred } from "@/lib/engine/learning/vectors";
import { readJudgeFile } from "./judge-weights";

/** Gives the vector that adapters read. */
export type AdapterInput = (text: string) => Promise<Float32Array>;

export interface AdapterExample {
  vector: Float32Array;
  /** The untrained judge's score. */
  score: number;
  violating: boolean;
  weight: number;
}

/** Stored adapters are heads on exactly these vectors, so neither the encoder nor the origin may change. */
export async function loadAdapterInput(): Promise<AdapterInput> {
  const [encoder, origin] = await Promise.all([loadGeneralEncoder(), readJudgeFile<number[]>("adapter-origin.json")]);
  return async (text) => centred(await encoder.encode(text), origin);
}

/** Fits what the untrained judge gets wrong on one rule: a head on the encoder's vector, added to its score. */
export function fitAdapter(examples: AdapterExample[]): string {
  const heads = trainHeads(
    examples.map(({ vector, score, violating, weight }) => ({
      dense: vector,
      offset: score,
      targets: [Number(violating)],
      weight,
    })),
    { outputs: 1, denseSize: examples[0].vector.length, sparseSize: 0, epochs: 30, learningRate: 1, l2: 0.002 },
  );
  return JSON.stringify(packHeads(heads));
}

/** Records which judge an adapter was measured against. It then contains that version, and no other. */
export function stampAdapter(adapter: string, judgeVersion: string): string {
  return JSON.stringify({ ...JSON.parse(adapter), judgeVersion });
}

export function readAdapter(adapter: string): Heads {
  return unpackHeads(JSON.parse(adapter) as PackedHeads);
}

export function adapterShift(adapter: Heads, vector: Float32Array): number {
  return headLogits(adapter, { dense: vector })[0];
}
