import { expect, it, vi } from "vitest";
import { createCascade } from "./cascade";
import { HEAD_COUNT } from "./evidence";

/** The first stage's log-odds are the text's number, and the second stage's are 2. */
function cascade() {
  const opinion = (odds) => [Float32Array.from({ length: HEAD_COUNT }, (_, head) => [odds, 3][head] ?? -9)];
  const slow = vi.fn(() => opinion(2));
  const scorer = createCascade("test", [(text) => opinion(Number(text)), slow], {
    scales: [
      { weights: [1, 0], bias: 0 },
      { weights: [0, 0, 1, 0], bias: 0 },
    ],
    gates: [{ clean: -2, plain: 5 }],
    threshold: 1,
    doubtful: { from: 0, to: 3 },
  });
  return { scorer, slow };
}
const signals = [{ signal: "promised_return", share: 1 }];

it.each([
  ["-3", { odds: -3, signals: [] }, 0],
  ["0", { odds: 2, signals }, 1],
  ["6", { odds: 6, signals }, 0],
])("asks the slow stage only between the gate's bounds: %s", async (text, reading, calls) => {
  const { scorer, slow } = cascade();
  expect(await scorer.read(text)).toEqual(reading);
  expect(slow).toHaveBeenCalledTimes(calls);
});

it("takes no short cut when it reads closely", async () => {
  expect(await cascade().scorer.readClosely("-3")).toEqual({ odds: 2, signals });
});
