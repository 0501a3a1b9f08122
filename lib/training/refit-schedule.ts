import { systemOf } from "@/lib/accounts/actor";
import { readJudgeWeights } from "@/lib/engine/judge/judge-weights";
import { db } from "@/lib/platform/database";
import { defineSchedule } from "@/lib/platform/queue";
import { settings } from "@/lib/platform/settings";
import { tenantOf } from "@/lib/platform/tenant";
import { DEFAULT_EXAMPLES_PER_RULE } from "./schemas";
import { queueRun } from "./start-training";

const RETRY_AFTER_MS = 24 * 3_600_000;

/** An adapter corrects one judge's scores, so a release with a new judge fits and measures each one again. */
export const refitSchedule = defineSchedule({
  name: "training.start_refits",
  everySeconds: 300,
  async run() {
    if (!settings().trainingEnabled) return;
    const { version } = await readJudgeWeights();
    const policies = await db.customRule.groupBy({
      by: ["customerId", "importId"],
      where: { active: true, adapter: { not: null }, NOT: { adapter: { contains: version } } },
    });
    for (const { customerId, importId } of policies) {
      if (!importId) continue;
      const completedAt = { gt: new Date(Date.now() - RETRY_AFTER_MS) };
      if (await db.trainingRun.count({ where: { customerId, importId, status: "failed", completedAt } })) continue;
      const options = { cost_cap_usd: 0, examples_per_rule: DEFAULT_EXAMPLES_PER_RULE };
      await queueRun(systemOf(tenantOf(customerId)), importId, options, { costUsd: 0, refit: true });
    }
  },
});
