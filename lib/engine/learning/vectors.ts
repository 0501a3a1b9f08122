export function dot(one: ArrayLike<number>, other: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += one[index] * other[index];
  return sum;
}

export function toUnitLength(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** The direction from `origin` to `vector`, at unit length. */
export function centred(vector: Float32Array, origin: number[]): Float32Array {
  return toUnitLength(vector.map((value, index) => value - origin[index]));
}
