import { dot } from "@/lib/engine/learning/vectors";
import type { RuleReading, TextReading } from "./reader";

const SUSPICION_WEIGHT = 2;
const KEYWORD_BONUS = 0.03;
/** A breach comes this much closer to another breach than to the rule. */
const EXAMPLE_HANDICAP = 0.05;
/** Log-odds of the cross-encoder that one unit of the screen's score is worth. */
const SCREEN_WEIGHT = 15;
/** From here up, a text is a rewording of an example. */
const REWORDING_LIKENESS = 0.7;
/** In log-odds: enough for a text that repeats an example to take its label, whatever the judge makes of it. */
const REPEAT_PULL = 20;

function nearest(examples: Float32Array[], text: TextReading): number {
  return examples.reduce((likeness, example) => Math.max(likeness, dot(example, text.vector)), -1);
}

/** How much a text looks like a breach of this rule, from their vectors alone. */
export function screenScore(rule: RuleReading, text: TextReading): number {
  const likeness = Math.max(dot(rule.vector, text.vector), nearest(rule.violating, text) - EXAMPLE_HANDICAP);
  const hasKeyword = rule.spacedKeywords.some((keyword) => text.spacedWords.includes(keyword));
  return likeness + SUSPICION_WEIGHT * text.suspicion + KEYWORD_BONUS * Number(hasKeyword);
}

/** Tells a breach from text on another subject. `breach` is the cross-encoder's score. */
export function relevance(rule: RuleReading, text: TextReading, breach: number): number {
  return breach + SCREEN_WEIGHT * screenScore(rule, text);
}

/** What tells a breach from a near miss. Keywords are not among these, so one is never itself a violation. */
export function verdictFeatures({ violating, compliant }: RuleReading, text: TextReading, breach: number): number[] {
  // With examples of one label only, likeness to them shows just the subject.
  const hasBoth = violating.length > 0 && compliant.length > 0;
  return [breach, text.suspicion, hasBoth ? nearest(violating, text) - nearest(compliant, text) : 0];
}

/** What rewording one of the rule's examples adds to a text's score. */
export function repeatPull({ violating, compliant }: RuleReading, text: TextReading): number {
  const closeness = (examples: Float32Array[]): number =>
    (Math.max(0, nearest(examples, text) - REWORDING_LIKENESS) / (1 - REWORDING_LIKENESS)) ** 2;
  return REPEAT_PULL * (closeness(violating) - closeness(compliant));
}

/** The last of `weights` is the bias. */
export function weigh(features: number[], weights: number[]): number {
  return dot(features, weights) + weights[features.length];
}
