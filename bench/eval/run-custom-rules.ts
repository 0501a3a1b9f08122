import { digestOf } from "@/lib/engine/rule-set";
import type { CustomRule } from "@/lib/engine/types";
import type { ModelEngine } from "@/lib/engine/vocabulary";
import { DEFAULT_EXAMPLES_PER_RULE } from "@/lib/training/schemas";
import { createTrainer } from "@/lib/training/trainer";
import { checkText } from "./check-text";

/** The ids of the rules that flag the text, with no managed rule running. */
export async function flaggingRules(
  engine: ModelEngine,
  text: string,
  customRules: CustomRule[],
): Promise<Set<string>> {
  const customer = { key: digestOf(customRules), customRules, deactivatedRuleIds: [], approvedPassages: [] };
  const { findings, uncheckedRules } = await checkText(engine, text, { onlyRuleIds: [] }, customer);
  if (uncheckedRules.length > 0) throw new Error(`A rule was not checked: ${uncheckedRules[0].reason}`);
  return new Set(findings.map(({ ruleId }) => ruleId));
}

/** The rules as a run with no language model leaves them. */
export async function trained(text: string, rules: CustomRule[]): Promise<CustomRule[]> {
  const trainer = await createTrainer({ text, rules: rules.filter((rule) => rule.type === "AI_SIGNAL") });
  const result: CustomRule[] = [];
  for (const rule of rules) {
    result.push(rule);
    if (rule.type !== "AI_SIGNAL") continue;
    const examples = await trainer.gather({ rule, count: DEFAULT_EXAMPLES_PER_RULE });
    const adapter = await trainer.train({ rule, examples });
    const { deployed } = await trainer.evaluate({ rule, examples, adapter });
    if (deployed) result[result.length - 1] = { ...rule, adapter: deployed };
  }
  return result;
}
