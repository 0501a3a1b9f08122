import { decide } from "./decide";
import { describeFinding } from "./describe-finding";
import { addJudgements, detect, type Detection, type Detector } from "./detect";
import { fixContent } from "./fix/fix-content";
import { proposeFix } from "./fix/propose-fix";
import { type Hit, isManaged, mergeOverlaps, type Rule, withoutRepeats } from "./hits";
import type { MaxReview } from "./judges";
import { countTokens } from "./text/count-tokens";
import type { Document } from "./text/document";
import { isInOtherScript } from "./text/other-script";
import { firstOverlap, union } from "./text/spans";
import type { CheckRequest, CheckResult, Finding } from "./types";
import { MINI, UNREAD_PART_ID } from "./vocabulary";

function lineTextsOf({ content, positions }: Document, findings: Finding[]): Record<number, string> {
  const texts: Record<number, string> = {};
  for (const { lineNumber } of findings) {
    const { from, to } = positions.line(lineNumber);
    texts[lineNumber] ??= content.slice(from, to).trim();
  }
  return texts;
}

/** A sentence that gave a signal counts only through its findings, so switched-off rules and approved passages hold. */
function anyViolationOf({ open, residualP }: Detection): { detected: boolean; p: number } {
  const p = open.reduce((highest, { confidence }) => Math.max(highest, confidence), residualP);
  return { detected: open.length > 0, p: Math.round(p * 1000) / 1000 };
}

/** Match, judge, merge, fix, check again and decide. Max's review, where there is one, decides the judged custom rules. */
export async function runPipeline(
  document: Document,
  { engine, unreadParts: unreadByReader = [] }: Pick<CheckRequest, "engine" | "unreadParts">,
  detector: Detector,
  review?: MaxReview,
): Promise<Omit<CheckResult, "fallback" | "rulesetVersion">> {
  const { rules, scores } = detector;
  const runsLocally = (rule: Rule): boolean => !review || review.mayBeSwayed || rule.type !== "AI_SIGNAL";
  const detection = await detect(document, detector, runsLocally);
  const { hits, unreported } = detection;
  await scores?.moveToOffendingLine(document, detection.open);
  let { open } = detection;
  if (review) {
    const known = hits.open.length;
    addJudgements(document, [...rules.signalRules.map(({ rule }) => rule), ...rules.judgedRules], review, hits, true);
    const isNew = ({ rule, raw }: Hit): boolean =>
      !open.some((hit) => hit.rule === rule && firstOverlap([hit.raw], raw));
    open = withoutRepeats(mergeOverlaps([...open, ...hits.open.slice(known).filter(isNew)]));
  }

  // A rule that did not finish is not tried again on the fixed text: a hanging pattern costs its deadline once.
  const runsAgain = (rule: Rule): boolean => runsLocally(rule) && !hits.unchecked.has(rule.id);
  const { proposals, edits, suggestion } =
    open.length > 0
      ? await fixContent(document, open, detector, runsAgain)
      : { proposals: [], edits: [], suggestion: null };

  const isForeign = rules.signalRules.length > 0 && isInOtherScript(document.text);
  const unreadParts = isForeign
    ? [...unreadByReader, "Most of the text is not in English, which is all that the managed rules read."]
    : unreadByReader;
  const complete = rules.ruleIds.length > 0 && hits.unchecked.size === 0 && unreadParts.length === 0;
  const anyViolation = engine === MINI ? anyViolationOf(detection) : null;
  const unfixedByMax = open.filter(
    ({ fromLanguageModel, raw }) =>
      fromLanguageModel && !edits.some(({ from, to }) => from <= raw.from && to >= raw.to),
  );
  const secrets = union(
    [...open, ...hits.suppressed, ...unreported]
      .filter(({ rule }) => isManaged(rule) && rule.sensitive)
      .map(({ raw }) => raw),
  );
  const findings = proposals.map((proposal) => describeFinding(document, proposal, secrets, rules.jurisdictions));
  const at = (offset: number): number => document.positions.codePointAt(offset);
  return {
    verdict: decide({ hits: open, complete }),
    findings,
    suppressed: mergeOverlaps(hits.suppressed).map(({ passage, ...hit }) => ({
      ...describeFinding(document, proposeFix(document, hit, rules.passages), secrets, rules.jurisdictions),
      passageId: passage.id,
      approver: passage.approver,
      reason: passage.reason,
    })),
    ...(unreported.length > 0 && {
      unreported: union(unreported.map(({ raw }) => raw)).map(({ from, to }) => ({
        quote: document.content.slice(from, to),
        charFrom: at(from),
        charTo: at(to),
      })),
    }),
    uncheckedRules: [
      ...Array.from(hits.unchecked, ([ruleId, reason]) => ({ ruleId, reason })),
      ...unreadParts.map((reason) => ({ ruleId: UNREAD_PART_ID, reason })),
    ],
    relevantRuleIds: rules.ruleIds,
    lineTexts: lineTextsOf(document, findings),
    lineCount: document.positions.lineCount,
    pageCount: document.positions.pageCount,
    edits: edits.map(({ from, to, text, ruleId }) => ({ charFrom: at(from), charTo: at(to), text, ruleId })),
    suggestedContent: suggestion?.content ?? null,
    suggestedContentVerdict:
      suggestion &&
      decide({
        hits: [...suggestion.detection.open, ...unfixedByMax],
        complete: complete && suggestion.detection.hits.unchecked.size === 0,
      }),
    anyViolation,
    inputTokens: await countTokens(document.content),
    outputTokens:
      edits.length > 0
        ? await countTokens(
            edits
              .map(({ text }) => text)
              .join(" ")
              .trim(),
          )
        : 0,
  };
}
