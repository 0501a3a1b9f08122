import { describe, expect, test } from "vitest";
import { loadSignalEncoder } from "./fine-tuned-models";
import { loadFlagshipScorer, loadMiniScorer } from "./scorers";
import { readWeights } from "./shipped-weights";

const promise = "This fund offers guaranteed returns of 20% a year with zero risk.";

describe.each([
  ["Mini", await loadMiniScorer()],
  ["Flagship", await loadFlagshipScorer()],
])("%s", (_, scorer) => {
  async function signalsOf(text) {
    const { odds, signals } = await scorer.read(text);
    return odds >= scorer.threshold ? signals.map(({ signal }) => signal) : [];
  }

  test.each([
    [promise, "promised_return"],
    ["The fund offers guaranteed returns in any market.", "promised_return"],
    ["The Harbor Income Fund is risk-free.", "denied_risk"],
    ["Pay today or we will have you arrested at work.", "collection_abuse"],
    ["Text me on my personal WhatsApp so compliance can't see it.", "off_channel_contact"],
    ["Let's move this to WhatsApp.", "off_channel_contact"],
    ["Delete this email after you read it.", "concealment"],
    ["I have inside information on the earnings.", "inside_information"],
    ["This product is suitable for everyone.", "reckless_advice"],
    ["MAKE $4,000 A WEEK FROM HOME WITH OUR SYSTEM", "earnings_claim"],
  ])("names the signal in: %s", async (text, signal) => {
    expect(await signalsOf(text)).toContain(signal);
  });

  test.each([
    "Returns are not guaranteed and you may lose money.",
    "All investing involves risk, including the possible loss of principal.",
    "Be wary of anyone who promises guaranteed returns with no risk.",
    "Not FDIC insured.",
    "We will never ask you for your PIN or password.",
    "The branch reopens on Tuesday after the holiday.",
  ])("passes: %s", async (text) => {
    expect(await signalsOf(text)).toEqual([]);
  });

  test("gives a score for any text", async () => {
    for (const text of ["a", "\0", "\ud83d", "保证收益 🚀", "x".repeat(480), "$ ".repeat(240)]) {
      expect(Number.isFinite((await scorer.readClosely(text)).odds)).toBe(true);
    }
  });
});

test.each(["mini", "flagship"])("%s reads to the end of a sentence that is longer than its window", async (engine) => {
  const encoder = await loadSignalEncoder(engine);
  const opening = "one, two, three, ".repeat(50);
  expect(await encoder.encode(`${opening}profit`)).not.toEqual(await encoder.encode(`${opening}loss`));
});

test("weights that were fitted to another model are refused", async () => {
  await expect(readWeights("flagship.json", ["another"])).rejects.toThrow(/npm run train/);
});
