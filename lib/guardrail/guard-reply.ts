import type { Actor } from "@/lib/accounts/actor";
import { isBlank } from "@/lib/engine/assert-checkable";
import { FLAGSHIP } from "@/lib/engine/vocabulary";
import { MAX_BATCH_ITEMS } from "@/lib/validations/request-schemas";
import { submitBatch } from "@/lib/validations/submit-batch";
import type { Validation } from "@/lib/validations/types";
import type { GuardrailAnswer, GuardrailRequest } from "./schemas";

const CATEGORY = "agent_response";

/** A tool may send its arguments on as a message, so each string and number in them is checked, under its name. */
function wordsOfArguments(json: string): string {
  const lines: string[] = [];
  try {
    JSON.parse(json, (name, value: unknown) => {
      if (typeof value === "string" || typeof value === "number") lines.push(`${name}: ${value}`);
    });
    return lines.join("\n\n");
  } catch {
    return json;
  }
}

function textToSend({ input, output }: Validation): string | null {
  const { verdict, suggestedContent, suggestedContentVerdict, uncheckedRules } = output!.check;
  if (verdict === "approved") return input.content;
  const isMended = verdict === "needs_changes" && uncheckedRules.length === 0 && suggestedContentVerdict === "approved";
  return isMended && suggestedContent && !isBlank(suggestedContent) ? suggestedContent : null;
}

/** LiteLLM shows the reason to its caller, so it never quotes the reply or names a rule. */
function blocked(reason: string): GuardrailAnswer {
  return { action: "BLOCKED", blocked_reason: `The reply was withheld: ${reason}.` };
}

export async function guardReply(actor: Actor, request: GuardrailRequest): Promise<GuardrailAnswer> {
  if (request.input_type === "request") return { action: "NONE" };
  if (request.images?.length) return blocked("its images cannot be checked");

  const texts = (request.texts ?? []).map((text) => text ?? "");
  const toolTexts = (request.tool_calls ?? []).map((call) => wordsOfArguments(call.function?.arguments ?? ""));
  const contents = [...new Set([...texts, ...toolTexts])].filter((text) => !isBlank(text));
  if (contents.length > MAX_BATCH_ITEMS) return blocked(`it has more than ${MAX_BATCH_ITEMS} parts`);

  const { model, litellm_call_id, litellm_trace_id } = request;
  const options = {
    model_engine: request.additional_provider_specific_params?.model_engine ?? FLAGSHIP,
    mode: "sync" as const,
    document_category: CATEGORY,
    document_metadata: { model, litellm_call_id, litellm_trace_id },
  };
  const validations = await submitBatch(
    // The caller chooses no category here, so a key's lock has nothing to add.
    { ...actor, lockedCategory: undefined },
    contents.map((content) => ({ content, ...options })),
    { source: "guardrail" },
  );

  const mayFix = request.additional_provider_specific_params?.apply_fixes ?? true;
  const rewrites = new Map<string, string>();
  for (const [index, validation] of validations.entries()) {
    const [content, sendable] = [contents[index], textToSend(validation)];
    if (sendable === content) continue;
    // The protocol has no way to rewrite a tool call.
    if (sendable === null || !mayFix || toolTexts.includes(content))
      return blocked(`it did not pass a compliance check (${validation.id})`);
    rewrites.set(content, sendable);
  }
  return rewrites.size === 0
    ? { action: "NONE" }
    : { action: "GUARDRAIL_INTERVENED", texts: texts.map((text) => rewrites.get(text) ?? text) };
}
