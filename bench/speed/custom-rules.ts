import { readLabelledRules } from "@/lib/engine/judge/labelled-rules";
import type { CustomRule } from "@/lib/engine/types";
import { regexRule } from "@/tests/support/check";

export function patternRules(count: number): CustomRule[] {
  return Array.from({ length: count }, (_, index) =>
    regexRule(`(?i)\\bproject (?:name|code) ${index.toString(26)}x\\b`, { id: `cust_${index}` }),
  );
}

export function judgedRules(count: number): CustomRule[] {
  const shared = { type: "AI_SIGNAL", window: "document", action: "flag", severity: "do_not_send" } as const;
  // The judge has never seen these rules. Each comes in two wordings, as a rule does in a firm's several policies.
  const unseen = readLabelledRules().filter(({ heldOut }) => heldOut);
  return [0, 1]
    .flatMap((wording) => unseen.map(({ prompts, keywords }) => ({ prompt: prompts[wording], keywords })))
    .slice(0, count)
    .map(({ prompt, keywords }, index) => ({
      ...shared,
      id: `cust_${index}`,
      name: prompt,
      prompt,
      keywords,
    }));
}
