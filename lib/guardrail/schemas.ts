import { z } from "zod";
import { modelEngines } from "@/lib/engine/vocabulary";
import { MAX_BATCH_ITEMS } from "@/lib/validations/request-schemas";

const toolCallSchema = z.object({ function: z.object({ arguments: z.string().nullish() }).nullish() });

/** LiteLLM sends null for what is absent, and adds fields between releases. */
export const guardrailRequestSchema = z.object({
  input_type: z.enum(["request", "response"]),
  texts: z.array(z.string().nullable()).nullish(),
  images: z.array(z.unknown()).nullish(),
  tool_calls: z.array(toolCallSchema).max(MAX_BATCH_ITEMS).nullish(),
  model: z.string().max(1000).nullish(),
  litellm_call_id: z.string().max(1000).nullish(),
  litellm_trace_id: z.string().max(1000).nullish(),
  additional_provider_specific_params: z
    .object({
      model_engine: z.enum(modelEngines).nullish(),
      apply_fixes: z
        .boolean()
        .nullish()
        .describe("When false, a reply that needs a fix is blocked, for streams that LiteLLM cannot rewrite."),
    })
    .nullish(),
});
export type GuardrailRequest = z.infer<typeof guardrailRequestSchema>;

export const guardrailAnswerSchema = z.object({
  action: z.enum(["NONE", "GUARDRAIL_INTERVENED", "BLOCKED"]),
  texts: z.array(z.string()).optional(),
  blocked_reason: z.string().optional(),
});
export type GuardrailAnswer = z.infer<typeof guardrailAnswerSchema>;
