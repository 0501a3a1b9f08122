export function dot(one: ArrayLike<number>, other: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += one[index] * other[index];
  return sum;
}

/** The direction from `origin` to `vector`, at unit length. */
export function centred(vector: Float32Array, origin: number[]): Float32Array {
  const difference = vector.map((value, index) => value - origin[index]);
  const length = Math.sqrt(dot(difference, difference)) || 1;
  return difference.map((value) => value / length);
}
