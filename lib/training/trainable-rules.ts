import { readJudgeWeights } from "@/lib/engine/judge/judge-weights";
import type { JudgedRule } from "@/lib/engine/judges";
import { AppError } from "@/lib/platform/errors";
import type { Tenant } from "@/lib/platform/tenant";
import { listCustomRules } from "@/lib/rules/custom-rules";
import { toEngineRule } from "@/lib/rules/rule-definition";
import type { RuleDefinition } from "@/lib/rules/schemas";

export interface TrainableRule {
  rule: JudgedRule;
  version: number;
  /** The adapter in use, where it was measured against an earlier judge. */
  outdated?: string;
}

/** The import's active rules in plain language. Patterns are exact, and have nothing to learn. */
export async function findTrainableRules(tenant: Tenant, importId: string): Promise<TrainableRule[]> {
  const rows = await listCustomRules(tenant, { importId, active: true });
  const judge = await readJudgeWeights();
  const rules = rows.flatMap(({ id, definition, version, adapter }) => {
    const rule = toEngineRule(id, definition as RuleDefinition);
    const outdated = adapter && !adapter.includes(judge.version) ? adapter : undefined;
    return rule.type === "AI_SIGNAL" ? { rule, version, outdated } : [];
  });
  if (rules.length === 0) throw new AppError("unprocessable", "The policy has no active AI_SIGNAL rule to train.");
  return rules;
}
