export interface Features {
  dense?: ArrayLike<number>;
  /** Indexes of the features that are present. Each counts as `sparseValue`, or as 1. */
  sparse?: ArrayLike<number>;
  sparseValue?: number;
}

export interface HeadsShape {
  outputs: number;
  denseSize: number;
  sparseSize: number;
}

/** Logistic heads over shared features. `weights` has a row of `outputs` values per feature: dense, then sparse. */
export interface Heads extends HeadsShape {
  weights: Float32Array;
  biases: Float32Array;
}

export function emptyHeads({ outputs, denseSize, sparseSize }: HeadsShape): Heads {
  const weights = new Float32Array((denseSize + sparseSize) * outputs);
  return { outputs, denseSize, sparseSize, weights, biases: new Float32Array(outputs) };
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** Adds to `sums` each value times its row of `weights`. It takes four rows a pass, to read and write `sums` less often. */
export function addRows(sums: Float32Array, values: ArrayLike<number>, weights: Float32Array): void {
  const width = sums.length;
  let row = 0;
  for (; row + 4 <= values.length; row += 4) {
    const a = values[row];
    const b = values[row + 1];
    const c = values[row + 2];
    const d = values[row + 3];
    for (let output = 0, at = row * width; output < width; output++, at++) {
      sums[output] +=
        a * weights[at] + b * weights[at + width] + c * weights[at + 2 * width] + d * weights[at + 3 * width];
    }
  }
  for (; row < values.length; row++) {
    for (let output = 0; output < width; output++) sums[output] += values[row] * weights[row * width + output];
  }
}

export function headLogits(heads: Heads, { dense, sparse = [], sparseValue = 1 }: Features): Float32Array {
  const { outputs, weights, denseSize } = heads;
  const logits = heads.biases.slice();
  if (dense) addRows(logits, dense, weights);
  for (let index = 0; index < sparse.length; index++) {
    const row = (denseSize + sparse[index]) * outputs;
    for (let output = 0; output < outputs; output++) logits[output] += sparseValue * weights[row + output];
  }
  return logits;
}
