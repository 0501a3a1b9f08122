import { emptyHeads, type Heads, type HeadsShape } from "./heads";

/** Heads as JSON, with each weight rounded to one byte. */
export interface PackedHeads extends HeadsShape {
  biases: number[];
  /** What one step of a weight's byte is worth, for each head. */
  steps: number[];
  weights: string;
}

export function packHeads({ weights, biases, ...shape }: Heads): PackedHeads {
  const steps = new Array<number>(shape.outputs).fill(1e-9);
  weights.forEach((weight, at) => {
    steps[at % shape.outputs] = Math.max(steps[at % shape.outputs], Math.abs(weight) / 127);
  });
  const bytes = Int8Array.from(weights, (weight, at) => Math.round(weight / steps[at % shape.outputs]));
  return { ...shape, biases: [...biases], steps, weights: Buffer.from(bytes.buffer).toString("base64") };
}

export function unpackHeads(packed: PackedHeads): Heads {
  const heads = emptyHeads(packed);
  const bytes = Buffer.from(packed.weights, "base64");
  if (bytes.length !== heads.weights.length) throw new Error("The stored weights do not fit their stated shape.");
  const signed = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const { outputs, steps } = packed;
  for (let row = 0; row < signed.length; row += outputs) {
    for (let output = 0; output < outputs; output++) heads.weights[row + output] = signed[row + output] * steps[output];
  }
  heads.biases.set(packed.biases);
  return heads;
}
