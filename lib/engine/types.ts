import type {
  BusinessLine,
  DocumentCategory,
  FallbackReason,
  FixAction,
  JudgeWindow,
  Jurisdiction,
  ModelEngine,
  RuleType,
  Severity,
  Verdict,
} from "./vocabulary";

/** UTF-16 offsets, end exclusive. Results alone count code points, as `charFrom` and `charTo`. */
export interface Span {
  from: number;
  to: number;
}

export interface RuleExamples {
  violating: string[];
  compliant: string[];
}

export interface JudgedLogic {
  type: "AI_SIGNAL";
  prompt: string;
  keywords: string[];
  window: JudgeWindow;
  examples?: RuleExamples;
}

export interface RegexLogic {
  type: "REGEX";
  regexPattern: string;
}

export interface RequireNearLogic {
  type: "REQUIRE_NEAR";
  anchor: string;
  near: string[];
  distanceChars: number;
  direction: "before" | "after" | "either";
  caseInsensitive: boolean;
  mode: "document" | "page";
  minHits: number;
}

/** A customer's rule. Its patterns are Python's. */
export type CustomRule = (JudgedLogic | RegexLogic | RequireNearLogic) & {
  id: string;
  name: string;
  action: "fix" | "flag";
  severity: Severity;
  /** Absent gives a warning, and null removes the words. */
  suggestedText?: string | null;
  fixNote?: string | null;
  categories?: DocumentCategory[];
  /** Where the rule comes from, shown as its citation. */
  reference?: string;
  /** This rule's part of a deployed adapter, serialised by the trainer. */
  adapter?: string;
};

export interface ApprovedPassage {
  id: string;
  text: string;
  approver: string;
  reason: string;
  /** The rules that this passage satisfies as a disclosure, and whose fix inserts it. */
  satisfiesRuleIds: string[];
}

/** All that a customer has changed or added. */
export interface CustomerRules {
  /** Changes whenever the rest does, so that a thread compiles each version once. */
  key: string;
  deactivatedRuleIds: string[];
  customRules: CustomRule[];
  approvedPassages: ApprovedPassage[];
}

export interface RuleScope {
  jurisdictions: Jurisdiction[];
  businessLines: BusinessLine[];
  category: DocumentCategory;
  /** Runs this category's rules as well. */
  extraCategory?: DocumentCategory;
  /** Runs these managed rules in place of those that the profile and category choose. */
  onlyRuleIds?: string[];
  /** Runs these managed rules as well. */
  extraRuleIds?: string[];
}

export interface UncheckedRule {
  ruleId: string;
  reason: string;
}

export interface CheckRequest {
  content: string;
  engine: ModelEngine;
  scope: RuleScope;
  customer: CustomerRules;
  /** Rules for this request alone. */
  requestRules?: CustomRule[];
  /** Text that readers do not see, such as speaker notes: it is checked, but a disclosure there does not count. */
  concealed?: Span[];
  /** Parts of a file that could not be read, each as a sentence. Any of them prevents approval. */
  unreadParts?: string[];
}

export interface Fix {
  action: FixAction;
  /** Replaces the finding's quote, or follows it. Null for `remove` and `warning`. */
  suggestedText: string | null;
  humanAction: string;
}

/** One rule on one span. The quote is exactly the content from `charFrom` to `charTo`, in code points. */
export interface Finding {
  ruleId: string;
  ruleName: string;
  ruleRef: string;
  ruleType: RuleType;
  rulePackId: string | null;
  rulePackName: string | null;
  signalName: string;
  severity: Severity;
  confidence: number;
  explanation: string;
  quote: string;
  charFrom: number;
  charTo: number;
  lineNumber: number;
  page: number;
  fix: Fix;
  /** One fix serves the whole document, as for a missing disclosure. */
  grouped: boolean;
  fromAdapter: boolean;
  /** The quote is personal data or a secret, to be masked in lists and webhooks. */
  sensitive: boolean;
}

export type Place = Pick<Finding, "quote" | "charFrom" | "charTo">;

export interface SuppressedFinding extends Finding {
  passageId: string;
  approver: string;
  reason: string;
}

/** A change that `suggestedContent` makes, in code points of the content. Edits are sorted and never overlap. */
export interface Edit {
  charFrom: number;
  charTo: number;
  text: string;
  ruleId: string;
}

export interface CheckResult {
  verdict: Verdict;
  /** In document order. */
  findings: Finding[];
  suppressed: SuppressedFinding[];
  /** Personal data and secrets whose rule did not run. They are no findings, but lists still mask them. */
  unreported?: Place[];
  uncheckedRules: UncheckedRule[];
  relevantRuleIds: string[];
  /** The trimmed text of each violating line, by line number. */
  lineTexts: Record<number, string>;
  lineCount: number;
  pageCount: number;
  edits: Edit[];
  suggestedContent: string | null;
  suggestedContentVerdict: Verdict | null;
  /** The whole-message head, when Mini was asked for. */
  anyViolation: { detected: boolean; p: number } | null;
  fallback: { engine: ModelEngine; reason: FallbackReason } | null;
  inputTokens: number;
  outputTokens: number;
  rulesetVersion: string;
}
