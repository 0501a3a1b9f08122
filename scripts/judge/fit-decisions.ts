import { loadCrossEncoder } from "@/lib/engine/judge/cross-encoder";
import { MOST_CROWDED } from "@/lib/engine/judge/crowding";
import type { JudgeWeights, RisingBar } from "@/lib/engine/judge/judge-weights";
import type { LabelledRule } from "@/lib/engine/judge/labelled-rules";
import { relevance, screenScore, verdictFeatures, weigh } from "@/lib/engine/judge/pair-features";
import type { Reader } from "@/lib/engine/judge/reader";
import { trainHeads } from "@/lib/engine/learning/train-heads";
import { Document } from "@/lib/engine/text/document";

/** The share of pairs of a rule and an unrelated sentence that pass a bar, among few rules and among the most. */
type Shares = Record<"few" | "most", number>;

const FEW_RULES = 30;
const LOOKED_AT: Shares = { few: 0.03, most: 0.003 };
/** The unrelated text includes marketing, some of which does break these rules. Real ordinary text passes far less. */
const RELEVANT: Shares = { few: 0.0015, most: 0.0005 };
const NEAR_MISSES_FLAGGED = 0.1;
/** The features other than the cross-encoder's score are small, and are fitted at this scale. */
const FEATURE_SCALES = [1, 20, 10];

function sentencesOf(text: string): string[] {
  return new Document(text).sentences.map((sentence) => sentence.text);
}

/** The value that `share` of `count` values reach. Those not given are lower than any that is. */
function reachedBy(share: number, values: number[], count = values.length): number {
  return values.toSorted((one, other) => other - one)[Math.floor(share * count)];
}

function rounded(values: number[]): number[] {
  return values.map((value) => Number(value.toFixed(4)));
}

function risingBar({ few, most }: Shares, scores: number[], count?: number): RisingBar {
  const [low, high] = [few, most].map((share) => reachedBy(share, scores, count));
  const rise = (high - low) / Math.log(MOST_CROWDED / FEW_RULES);
  return rounded([low - rise * Math.log(FEW_RULES), rise]) as RisingBar;
}

async function fitBars(
  reader: Reader,
  rules: LabelledRule[],
  unrelated: string[],
): Promise<Omit<JudgeWeights, "verdict">> {
  const crossEncoder = await loadCrossEncoder();
  const texts = await Promise.all(
    unrelated.flatMap(sentencesOf).map(async (text) => ({ text, ...(await reader.readText(text)) })),
  );
  const readRules = await Promise.all(
    rules.map(async ({ prompts, keywords }, at) => ({
      prompt: prompts[at % 2],
      ...(await reader.readRule({ prompt: prompts[at % 2], keywords })),
    })),
  );
  const pairs = readRules.flatMap((rule) => texts.map((text) => ({ rule, text, score: screenScore(rule, text) })));
  const scores = pairs.map(({ score }) => score);
  // The cross-encoder is too slow for every pair, and those that the screen scores low seldom reach the bar.
  const floor = reachedBy(LOOKED_AT.few / 2, scores);
  const relevances: number[] = [];
  for (const { rule, text } of pairs.filter(({ score }) => score >= floor)) {
    relevances.push(relevance(rule, text, await crossEncoder(rule.prompt, text.text)));
  }
  return { lookBar: risingBar(LOOKED_AT, scores), relevanceBar: risingBar(RELEVANT, relevances, pairs.length) };
}

/** A message counts as its likeliest sentence, bare and again with the rule's examples, where `teaches` allows. */
async function fitVerdict(
  reader: Reader,
  rules: LabelledRule[],
  teaches: (rule: LabelledRule) => boolean,
): Promise<number[]> {
  const crossEncoder = await loadCrossEncoder();
  const rows: { features: number[]; violating: boolean; bare: boolean }[] = [];
  for (const labelled of rules) {
    for (const prompt of labelled.prompts) {
      for (const examples of teaches(labelled) ? [undefined, labelled.examples] : [undefined]) {
        const rule = await reader.readRule({ prompt, keywords: labelled.keywords, examples });
        for (const message of [...labelled.violating, ...labelled.compliant]) {
          let features = [-Infinity];
          for (const text of sentencesOf(message)) {
            const breach = await crossEncoder(prompt, text);
            if (breach > features[0]) features = verdictFeatures(rule, await reader.readText(text), breach);
          }
          rows.push({ features, violating: labelled.violating.includes(message), bare: !examples });
        }
      }
    }
  }
  const heads = trainHeads(
    rows.map(({ features, violating }) => ({
      dense: features.map((value, at) => value * FEATURE_SCALES[at]),
      targets: [Number(violating)],
    })),
    { outputs: 1, denseSize: FEATURE_SCALES.length, sparseSize: 0, epochs: 60, learningRate: 0.2, l2: 1e-4 },
  );
  const weights = FEATURE_SCALES.map((scale, at) => scale * heads.weights[at]);
  const nearMisses = rows.filter(({ bare, violating }) => bare && !violating);
  const bar = reachedBy(
    NEAR_MISSES_FLAGGED,
    nearMisses.map(({ features }) => weigh(features, [...weights, 0])),
  );
  return rounded([...weights, -bar]);
}

/** Fits the judge's decisions on rules that neither model was trained on. */
export async function fitDecisions(
  reader: Reader,
  { rules, unrelated, teaches }: { rules: LabelledRule[]; unrelated: string[]; teaches(rule: LabelledRule): boolean },
): Promise<JudgeWeights> {
  return { ...(await fitBars(reader, rules, unrelated)), verdict: await fitVerdict(reader, rules, teaches) };
}
