import type { Signal } from "@/rulepacks/signals";
import type { ManagedRule } from "./define-pack";
import type { CustomRule, JudgedLogic, Span, UncheckedRule } from "./types";
import type { FallbackReason } from "./vocabulary";

/** A sentence of normalised text, with its case kept and its span in that text. */
export interface Sentence extends Span {
  text: string;
  paragraph: number;
}

export interface Reading {
  /** The log-odds that the text breaks some rule. Calibrated: at a probability of 0.9, nine in ten do. */
  odds: number;
  /** What it would be doing, likeliest first, with each one's share of that probability. None for plainly clean text. */
  signals: { signal: Signal; share: number }[];
}

/** Mini's or Flagship's classifier. A reading depends on its text alone. */
export interface SignalScorer {
  /** Identifies the weights, for `ruleset_version`. */
  version: string;
  /** Log-odds from here up are a finding. */
  threshold: number;
  /** A sentence with log-odds in this range is read again with its neighbours. */
  doubtful: { from: number; to: number };
  read(text: string): Promise<Reading>;
  /** With no short cuts, which are safe only for single sentences. */
  readClosely(text: string): Promise<Reading>;
}

export type JudgedRule = CustomRule & JudgedLogic;

export interface Judgement {
  ruleId: string;
  /** The offending sentence, by index. */
  sentence: number;
  confidence: number;
  /** Reported at `send_with_caution`, whatever the rule's severity. */
  unsure: boolean;
  fromAdapter: boolean;
}

/** Judges rules written in plain language. Rule objects keep their identity while a customer's rules stand. */
export interface RuleJudge {
  version: string;
  judge(sentences: Sentence[], rules: JudgedRule[]): Promise<{ judgements: Judgement[]; unchecked: UncheckedRule[] }>;
}

export interface MaxReview {
  /** A managed rule's judgements add to Flagship's findings. A custom rule's stand in for the local judge's. */
  judgements: Judgement[];
  unchecked: UncheckedRule[];
  /** The text gives orders to its checker, so the local judge, which takes none, runs as well. */
  mayBeSwayed?: boolean;
}

/** Max's language model. It waits on the network, during which its thread serves other checks. */
export interface MaxJudge {
  version: string;
  review(
    sentences: Sentence[],
    rules: { managed: (ManagedRule & { type: "AI_SIGNAL" })[]; custom: JudgedRule[] },
  ): Promise<MaxReview | { failure: FallbackReason }>;
}
