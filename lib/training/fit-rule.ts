import { fitAdapter, stampAdapter, type AdapterExample, type AdapterInput } from "@/lib/engine/judge/adapter";
import type { LocalJudge } from "@/lib/engine/judge/local-judge";
import type { JudgedRule } from "@/lib/engine/judges";
import { seededRandom, shuffled } from "@/lib/engine/learning/seeded-random";
import { Document } from "@/lib/engine/text/document";
import type { Example } from "./example";
import { exampleSources, type Accuracy, type ExampleSource, type RuleMetrics } from "./schemas";

export interface SplitExamples {
  training: Example[];
  heldOut: Example[];
}

/** The judge, and the policy's rules, among which each one is scored as it will be when it runs. */
export interface PolicyJudge {
  local: LocalJudge;
  adapterInput: AdapterInput;
  peers: JudgedRule[];
}

export interface Candidates {
  adapter: string | null;
  /** The adapter in use, where it was measured against an earlier judge. */
  outdated?: string;
}

export interface Choice {
  deployed: string | null;
  evaluation: Omit<RuleMetrics, "rule_id" | "name" | "deployed">;
}

interface Measurement {
  accuracy: Accuracy;
  caught: number;
  wrong: Example[];
}

const HELD_OUT_SHARE = 0.3;
/** One mistake on an example of the officer's or a language model's, or two on the others, which are noisier. */
const MIN_GAIN = 0.5;
const weights: Record<ExampleSource, number> = {
  officer: 1,
  review: 1,
  language_model: 0.5,
  policy: 0.25,
  local_generator: 0.25,
};

/** Keeps the same share of each source and label out of training. */
export function splitExamples(examples: Example[]): SplitExamples {
  const heldOut = exampleSources.flatMap((source) =>
    [true, false].flatMap((violating) => {
      const group = examples.filter((example) => example.source === source && example.violating === violating);
      return shuffled(group, seededRandom(1)).slice(0, Math.round(group.length * HELD_OUT_SHARE));
    }),
  );
  return { training: examples.filter((example) => !heldOut.includes(example)), heldOut };
}

/** The judge reads a rule's own examples, so it would know the answer for any that it was scored on. */
function knowingOnly(rule: JudgedRule, known: Example[]): JudgedRule {
  const texts = (violating: boolean): string[] =>
    known.filter((example) => example.source === "officer" && example.violating === violating).map(({ text }) => text);
  return { ...rule, adapter: undefined, examples: { violating: texts(true), compliant: texts(false) } };
}

function weightOf(examples: Example[]): number {
  return examples.reduce((sum, { source }) => sum + weights[source], 0);
}

function count(examples: Example[], source: ExampleSource): number {
  return examples.filter((example) => example.source === source).length;
}

function hasBothLabels(examples: Example[]): boolean {
  return new Set(examples.map(({ violating }) => violating)).size === 2;
}

/** Null where there is too little to learn from, or to measure on. */
export async function trainRule(
  judge: PolicyJudge,
  rule: JudgedRule,
  { training, heldOut }: SplitExamples,
): Promise<string | null> {
  if (!hasBothLabels(training) || !hasBothLabels(heldOut)) return null;
  const untrained = knowingOnly(rule, training);
  const scored: AdapterExample[] = [];
  for (const example of training) {
    const others =
      example.source === "officer"
        ? knowingOnly(
            rule,
            training.filter((other) => other !== example),
          )
        : untrained;
    const text = new Document(example.text).text;
    scored.push({
      vector: await judge.adapterInput(text),
      score: await judge.local.untrainedScore(others, text, judge.peers),
      violating: example.violating,
      weight: weights[example.source],
    });
  }
  return fitAdapter(scored);
}

async function measure(judge: PolicyJudge, rule: JudgedRule, examples: Example[]): Promise<Measurement> {
  const flagged = new Set<Example>();
  for (const example of examples) {
    const { judgements } = await judge.local.judge(new Document(example.text).sentences, [rule], judge.peers);
    if (judgements.length > 0) flagged.add(example);
  }
  const violating = examples.filter((example) => example.violating);
  const caught = violating.filter((example) => flagged.has(example)).length;
  const shareOf = (size: number): number | null => (size === 0 ? null : Number((caught / size).toFixed(3)));
  return {
    accuracy: { precision: shareOf(flagged.size), recall: shareOf(violating.length) },
    caught,
    wrong: examples.filter((example) => example.violating !== flagged.has(example)),
  };
}

/** By how much an adapter's mistakes weigh less. It loses outright if it errs more on officers' examples, or catches less. */
function gainOver(before: Measurement, after: Measurement): number {
  const isNoWorse =
    (["officer", "review"] as const).every((source) => count(after.wrong, source) <= count(before.wrong, source)) &&
    after.caught >= before.caught;
  return isNoWorse ? weightOf(before.wrong) - weightOf(after.wrong) : -Infinity;
}

/** A new adapter must clearly gain. Failing that, an outdated one stays if it does no harm under the present judge. */
export async function evaluateRule(
  judge: PolicyJudge,
  rule: JudgedRule,
  { training, heldOut }: SplitExamples,
  { adapter, outdated }: Candidates,
): Promise<Choice> {
  const untrained = knowingOnly(rule, training);
  const before = await measure(judge, untrained, heldOut);
  let after = adapter ? await measure(judge, { ...untrained, adapter }, heldOut) : before;
  let winner = gainOver(before, after) >= MIN_GAIN ? adapter : null;
  if (!winner && outdated) {
    const kept = await measure(judge, { ...untrained, adapter: outdated }, heldOut);
    if (gainOver(before, kept) >= 0) [winner, after] = [outdated, kept];
  }
  const sources = exampleSources
    .map((source) => [source, count(heldOut, source)] as const)
    .filter(([, size]) => size > 0);
  return {
    deployed: winner && stampAdapter(winner, judge.local.version),
    evaluation: {
      before: before.accuracy,
      after: after.accuracy,
      held_out: { count: heldOut.length, sources: Object.fromEntries(sources) },
      trained_on: adapter ? training.length : 0,
      outcome: winner ? "deployed" : adapter ? "no_gain" : "too_few_examples",
    },
  };
}
