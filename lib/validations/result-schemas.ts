import { z } from "zod";
import { fallbackReasons, fixActions, modelEngines, ruleTypes, severities, verdicts } from "@/lib/engine/vocabulary";
import { pollSchema, timestampSchema } from "@/lib/http/common-schemas";

const severity = z.enum(severities);
const engine = z.enum(modelEngines);
const rule = { rule_id: z.string(), rule_name: z.string(), rule_ref: z.string(), severity, confidence: z.number() };
const fix = { action: z.enum(fixActions), suggested_text: z.string().nullable(), human_action: z.string() };
const offsets = {
  char_from: z.int().describe("Unicode code points from the start of the content."),
  char_to: z.int().describe("Exclusive."),
};
const place = { line_number: z.int(), page: z.int(), ...offsets };
const origin = {
  signal_name: z.string(),
  rule_type: z.enum(ruleTypes),
  rule_pack_id: z.string().nullable(),
  rule_pack_name: z.string().nullable(),
};
const quoted = { ...rule, ...place, quote: z.string(), explanation: z.string() };

export const violationSchema = z.object({ ...quoted, ...origin, fix: z.object(fix) });
export type Violation = z.infer<typeof violationSchema>;

const violatingLineSchema = z.object({
  ...place,
  line_text: z.string(),
  rule_count: z.int(),
  rules_violated: z.array(z.object({ ...rule, action: fix.action })),
  best_fix: z.object({ ...rule, ...fix }),
});
export type ViolatingLine = z.infer<typeof violatingLineSchema>;

const groupedFixSchema = z.object({ ...rule, ...fix, pages: z.array(z.int()), quotes: z.array(z.string()) });
export type GroupedFix = z.infer<typeof groupedFixSchema>;

const verdictSchema = z.object({
  overall_status: z.enum(verdicts),
  summary: z.object({ do_not_send: z.int(), send_with_caution: z.int(), document_pages: z.int() }),
  unchecked_rules: z
    .array(z.object({ rule_id: z.string(), reason: z.string() }))
    .describe("Rules or parts of a file that could not be checked. Any entry prevents approval."),
  suppressed: z
    .array(violationSchema.extend({ passage_id: z.string(), approver: z.string(), reason: z.string() }))
    .describe("Findings inside the firm's approved language."),
  relevant_rule_ids: z.array(z.string()),
  ruleset_version: z.string(),
});
export type VerdictFields = z.infer<typeof verdictSchema>;

const lineFieldsSchema = z.object({
  violating_line_count: z.int(),
  compliant_line_count: z.int(),
  total_line_count: z.int(),
  revalidation_recommended: z.boolean(),
  violations_by_line: z.array(violatingLineSchema),
  violations: z.array(violationSchema),
  fixes: z.array(z.object({ ...quoted, ...fix })),
  fixes_group: z.record(z.string(), groupedFixSchema),
  edits: z
    .array(z.object({ rule_id: z.string(), ...offsets, text: z.string() }))
    .describe("The replacements that turn the content into `suggested_content`."),
  suggested_content: z.string().nullable(),
  suggested_content_status: z.enum(verdicts).nullable(),
});
export type LineFields = z.infer<typeof lineFieldsSchema>;

const miniFieldsSchema = z.object({
  flagged_rules: z.array(z.object({ ...rule, ...origin, p: z.number() })),
  any_violation_detected: z.boolean(),
  any_violation_p: z.number(),
});
export type MiniFields = z.infer<typeof miniFieldsSchema>;

const fallbackSchema = z.object({
  fallback_engine: engine.optional(),
  fallback_reason: z.enum(fallbackReasons).optional(),
});
export type FallbackFields = z.infer<typeof fallbackSchema>;

/** Mini answers with its own three fields in place of the line fields. */
export const resultSchema = z.object({
  ...verdictSchema.shape,
  ...lineFieldsSchema.partial().shape,
  ...miniFieldsSchema.partial().shape,
});
export type Result = z.infer<typeof resultSchema>;

/** For the console, which marks the words whatever the engine. */
export const previewSchema = z.object({ ...resultSchema.shape, ...lineFieldsSchema.shape, ...fallbackSchema.shape });
export type Preview = z.infer<typeof previewSchema>;

export const costSchema = z.object({ currency: z.literal("USD"), amount: z.string() });

export const jobResultSchema = resultSchema.extend({
  units: z.int(),
  cost: costSchema,
  metadata: z.record(z.string(), z.unknown()),
  warnings: z.array(z.string()),
});
export type JobResult = z.infer<typeof jobResultSchema>;

const jobFields = {
  api_version: z.literal("v3"),
  job_id: z.string(),
  mode: z.enum(["sync", "async"]),
  model_engine: engine,
  upgraded_from: engine.optional(),
  warnings: z.array(z.string()),
};

const appliedScopeSchema = z.object({
  source: z.enum(["default", "request"]),
  rules_count: z.int().optional(),
  rulepacks_count: z.int().optional(),
  imports_count: z.int().optional(),
});
export type AppliedScope = z.infer<typeof appliedScopeSchema>;

const envelopeSchema = z.object({
  ...jobFields,
  ...fallbackSchema.shape,
  applied_validation_scope: appliedScopeSchema,
  progress: z.object({ step: z.string() }).optional(),
  error: z.string().optional(),
  extracted_text: z.string().nullable().describe("A file's text, with a form feed between pages."),
});

export const jobStatuses = ["queued", "processing", "completed", "failed"] as const;
export type JobStatus = (typeof jobStatuses)[number];

export const nestedJobSchema = envelopeSchema.extend({
  status: z.enum(jobStatuses),
  submitted_at: timestampSchema,
  result: jobResultSchema.optional(),
});
export type NestedJob = z.infer<typeof nestedJobSchema>;

export const flatJobSchema = z.object({
  ...jobResultSchema.partial().shape,
  ...envelopeSchema.shape,
  status: z.enum(["started", "in_progress", "done", "failed"]),
  started: timestampSchema,
  timestamp: timestampSchema,
  input_tokens: z.int().optional(),
  output_tokens: z.int().optional(),
});
export type FlatJob = z.infer<typeof flatJobSchema>;

export const jobSchema = z.union([nestedJobSchema, flatJobSchema]);

export const acceptedJobSchema = z.object({ ...jobFields, status: z.literal("queued"), poll: pollSchema });
export type AcceptedJob = z.infer<typeof acceptedJobSchema>;

/** A stored validation with its text and every finding's place, for the console and for audits. */
export const markedTextSchema = z.object({
  job: nestedJobSchema,
  content: z.string().nullable(),
  filename: z.string().nullable(),
  document_category: z.string(),
  narrowed: z.boolean().describe("The check picked its own rules, or left out a part of the firm's profile."),
  check: previewSchema.nullable(),
});
export type MarkedText = z.infer<typeof markedTextSchema>;
