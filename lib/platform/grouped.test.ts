import { expect, it } from "vitest";
import { grouped } from "./grouped";

it.each([
  [0, [[1], [2, 3]]],
  [1, [[1, 2, 3]]],
])("answers each call from its own group, lingering %i ms", async (lingerMs, expected) => {
  const groups: number[][] = [];
  const double = grouped(
    async (items: number[]) => {
      groups.push(items);
      return items.map((item) => 2 * item);
    },
    () => lingerMs,
  );
  expect(await Promise.all([1, 2, 3].map((item) => double(item)))).toEqual([2, 4, 6]);
  expect(groups).toEqual(expected);
});
