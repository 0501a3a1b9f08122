import type { Profile } from "@/lib/accounts/actor";
import { isNarrowed } from "./is-narrowed";
import { presentFallback, presentPreview, presentResult } from "./present-result";
import type { AcceptedJob, FlatJob, JobResult, JobStatus, MarkedText, NestedJob } from "./result-schemas";
import { checkedText, type Input, type Output, type Validation } from "./types";

const flatStatuses: Record<JobStatus, FlatJob["status"]> = {
  queued: "started",
  processing: "in_progress",
  completed: "done",
  failed: "failed",
};

function jobFields({ id, mode, input }: Validation): Omit<AcceptedJob, "status" | "poll"> {
  return {
    api_version: "v3",
    job_id: id,
    mode,
    model_engine: input.engine,
    upgraded_from: input.upgradedFrom,
    warnings: input.warnings,
  };
}

function presentJobResult({ engine, metadata, warnings }: Input, { check, units, costUsd }: Output): JobResult {
  return { ...presentResult(check, engine), units, cost: { currency: "USD", amount: costUsd }, metadata, warnings };
}

export function presentAccepted(validation: Validation): AcceptedJob {
  return { ...jobFields(validation), status: "queued", poll: { method: "GET", url: `/api/v3/jobs/${validation.id}` } };
}

export function presentNested(validation: Validation): NestedJob {
  const { status, step, error, input, output } = validation;
  return {
    ...jobFields(validation),
    ...(output && presentFallback(output.check)),
    status,
    submitted_at: validation.createdAt.toISOString(),
    applied_validation_scope: { ...input.appliedScope, rules_count: output?.check.relevantRuleIds.length },
    progress: step ? { step } : undefined,
    error: error ?? undefined,
    result: output && presentJobResult(input, output),
    extracted_text: output?.extracted?.text ?? null,
  };
}

export function presentJob(validation: Validation, envelope: Profile["envelope"]): NestedJob | FlatJob {
  const nested = presentNested(validation);
  if (envelope === "nested") return nested;
  const { submitted_at, result, status, ...job } = nested;
  const check = validation.output?.check;
  return {
    ...job,
    status: flatStatuses[status],
    started: submitted_at,
    timestamp: new Date().toISOString(),
    ...result,
    input_tokens: check?.inputTokens,
    output_tokens: check?.outputTokens,
  };
}

export function presentMarkedText(validation: Validation, profile: Profile): MarkedText {
  const { input, output } = validation;
  return {
    // The result and the text are given once, below.
    job: { ...presentNested(validation), result: undefined, extracted_text: null },
    content: checkedText(validation),
    filename: input.file?.filename ?? null,
    document_category: input.scope.category,
    narrowed: isNarrowed(input.scope, profile),
    check: output ? presentPreview(output.check) : null,
  };
}
