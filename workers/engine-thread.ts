import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import { spreadOverCores } from "@/lib/engine/encoder/session";
import { flagshipModels, maxModel, miniModels } from "@/lib/engine/models";
import { CompiledCustomer, compiledCatalog } from "@/lib/engine/rule-set";
import { runCheck } from "@/lib/engine/run-check";
import type { CheckMessage, CheckReply, WarmUpMessage, WarmUpReply } from "@/lib/engine/threads/messages";
import { withSafeExit } from "@/lib/engine/threads/safe-exit";

spreadOverCores(Piscina.workerData as number);

/** Sized by their rules, so that many small customers fit, and a few large ones do not fill the memory. */
const customers = new LRUCache<string, CompiledCustomer>({ maxSize: 20_000 });
const jsonByRuleIds = new WeakMap<string[], string>();

export async function warmUp({ flagship }: WarmUpMessage): Promise<WarmUpReply> {
  compiledCatalog();
  return {
    mini: (await miniModels.scorer.reload()) !== null,
    flagship: flagship && (await flagshipModels.scorer.reload()) !== null,
    max: flagship && (await maxModel.reload()) !== null,
  };
}

export default async function check({ task, customerKey, customer }: CheckMessage): Promise<CheckReply> {
  let compiled = customers.get(customerKey);
  if (!compiled) {
    if (!customer) return "send_rules";
    compiled = new CompiledCustomer(customer);
    const size = 20 + customer.customRules.length + customer.approvedPassages.length;
    customers.set(customerKey, compiled, { size: Math.min(size, 5000) });
  }
  const { relevantRuleIds, ...result } = await withSafeExit(() => runCheck(task, compiled));
  if (!jsonByRuleIds.has(relevantRuleIds)) jsonByRuleIds.set(relevantRuleIds, JSON.stringify(relevantRuleIds));
  return { ...result, ruleIdsJson: jsonByRuleIds.get(relevantRuleIds)! };
}
