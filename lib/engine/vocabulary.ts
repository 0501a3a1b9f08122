export const MINI = "anchor_3_0_mini";
export const FLAGSHIP = "anchor_3_0";
export const MAX = "anchor_3_0_max";
export const modelEngines = [MINI, FLAGSHIP, MAX] as const;
export type ModelEngine = (typeof modelEngines)[number];

export type EngineState = "ready" | "loading" | "unavailable";

export const fallbackReasons = [
  "not_configured",
  "model_unavailable",
  "client_error",
  "server_error",
  "timeout",
  "invalid_response",
] as const;
export type FallbackReason = (typeof fallbackReasons)[number];

export const documentCategories = [
  "retail_communication",
  "institutional_communication",
  "correspondence",
  "social_media",
  "agent_response",
  "internal_chat",
] as const;
export type DocumentCategory = (typeof documentCategories)[number];
export const DEFAULT_CATEGORY: DocumentCategory = "retail_communication";

export const jurisdictions = ["US", "UK", "EU", "AU", "SG", "HK"] as const;
export type Jurisdiction = (typeof jurisdictions)[number];

export const businessLines = [
  "broker_dealer",
  "investment_adviser",
  "banking",
  "lending",
  "collections",
  "insurance",
  "futures",
  "digital_assets",
  "housing",
  "consumer_marketing",
] as const;
export type BusinessLine = (typeof businessLines)[number];

export const ruleTypes = ["LEXICON", "REGEX", "REQUIRE_NEAR", "COMPOSITE", "AI_SIGNAL"] as const;
export type RuleType = (typeof ruleTypes)[number];

export const severities = ["do_not_send", "send_with_caution"] as const;
export type Severity = (typeof severities)[number];

export const fixActions = ["replace", "insert_after", "remove", "warning"] as const;
export type FixAction = (typeof fixActions)[number];

export const verdicts = ["approved", "needs_changes", "send with caution", "do not send"] as const;
export type Verdict = (typeof verdicts)[number];

export const judgeWindows = ["sentence", "paragraph", "document"] as const;
export type JudgeWindow = (typeof judgeWindows)[number];

export const MAX_CONTENT_CHARS = 5_000_000;

/** The id under which a part of a file that could not be read is listed with the unchecked rules. */
export const UNREAD_PART_ID = "document";
