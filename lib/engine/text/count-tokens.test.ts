import fc from "fast-check";
import { countTokens as countWithTokenizer } from "gpt-tokenizer/encoding/r50k_base";
import { expect, it } from "vitest";
import { countTokens } from "./count-tokens";

it("counts word by word what the tokenizer counts in the whole text", async () => {
  const parts = [
    " ",
    "  ",
    "\n",
    "\r\n",
    "\t",
    "\u00a0",
    "\0",
    "'s",
    "'",
    "ll",
    "s",
    "(",
    "$",
    "²",
    "’",
    "fund",
    "Risk",
    "12",
    "4.5%",
    ".",
    "é",
    "基金",
    "😀",
  ];
  const texts = fc.array(fc.constantFrom(...parts), { maxLength: 60 }).map((some) => some.join(""));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      expect(await countTokens(text)).toBe(countWithTokenizer(text));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
