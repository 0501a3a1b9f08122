import { type Hit, Hits, mergeOverlaps, type Rule, withoutRepeats } from "./hits";
import type { Judgement, RuleJudge } from "./judges";
import { matchManagedRules } from "./match/match-managed";
import { type GatedSentences, Occurrences } from "./match/occurrences";
import type { SentenceScores } from "./match/score-signals";
import type { RuleSet } from "./rule-set";
import type { Document } from "./text/document";
import type { UncheckedRule } from "./types";

export interface Detector {
  rules: RuleSet;
  /** Null where the model could not be loaded, which leaves its rules unchecked. */
  scores: SentenceScores | null;
  judge: RuleJudge | null;
  gated: GatedSentences;
}

export interface Detection {
  hits: Hits;
  /** The open hits, merged and in document order. */
  open: Hit[];
  /** What the masking rules found. */
  unreported: Hit[];
  residualP: number;
}

export function addJudgements(
  document: Document,
  rules: Rule[],
  { judgements, unchecked }: { judgements: Judgement[]; unchecked: UncheckedRule[] },
  hits: Hits,
  fromLanguageModel = false,
): void {
  const rulesById = new Map(rules.map((rule) => [rule.id, rule]));
  for (const { ruleId, reason } of unchecked) hits.leaveUnchecked(ruleId, reason);
  for (const { ruleId, sentence, confidence, unsure, fromAdapter } of judgements) {
    const rule = rulesById.get(ruleId)!;
    const { from, to } = document.sentences[sentence];
    const severity = unsure ? "send_with_caution" : "verdict" in rule ? rule.verdict : rule.severity;
    hits.add({
      rule,
      span: { from, to },
      raw: document.toRaw({ from, to }),
      severity,
      confidence,
      fromAdapter,
      fromLanguageModel,
    });
  }
}

/** Matches and judges one text. `runs` picks the customer's rules to run. */
export async function detect(
  document: Document,
  { rules, scores, judge, gated }: Detector,
  runs: (rule: Rule) => boolean,
): Promise<Detection> {
  const passages = await rules.passages.locate(document);
  const hits = new Hits(passages);

  const signals = rules.signalRules.length > 0 ? await scores?.findSignals(document) : undefined;
  if (!scores)
    for (const { rule } of rules.signalRules) hits.leaveUnchecked(rule.id, "The classifier is not available.");
  const occurrences = await Occurrences.scan(document, rules.managed, signals?.occurrences ?? new Map(), gated);
  await matchManagedRules(document, occurrences, rules.rulesByLead, hits);
  const masked = new Hits(passages);
  if (rules.maskingRulesByLead.size > 0)
    await matchManagedRules(document, occurrences, rules.maskingRulesByLead, masked);

  await rules.patterns.match(document, (rule) => rules.customRuleIds.has(rule.id) && runs(rule), hits);

  const judged = rules.judgedRules.filter(runs);
  if (!judge) for (const { id } of judged) hits.leaveUnchecked(id, "No model that can judge this rule is available.");
  else if (judged.length > 0) addJudgements(document, judged, await judge.judge(document.sentences, judged), hits);

  return {
    hits,
    open: withoutRepeats(mergeOverlaps(hits.open)),
    unreported: [...masked.open, ...masked.suppressed],
    residualP: signals?.residualP ?? 0,
  };
}
