import { packs } from "@/rulepacks";
import type { ManagedPack, ManagedRule } from "./define-pack";
import type { RuleScope } from "./types";
import type { DocumentCategory } from "./vocabulary";

export type { Citation, ManagedPack, ManagedRule } from "./define-pack";

export const managedPacks: ManagedPack[] = packs;
export const managedRules: ManagedRule[] = managedPacks.flatMap((pack) => pack.rules);
export const managedRuleById: ReadonlyMap<string, ManagedRule> = new Map(managedRules.map((rule) => [rule.id, rule]));

/** Whether a rule runs for this firm on any category. */
export function fitsFirm(rule: ManagedRule, scope: Pick<RuleScope, "jurisdictions" | "businessLines">): boolean {
  return (
    rule.lifecycle.status === "active" &&
    rule.jurisdictions.some((place) => scope.jurisdictions.includes(place)) &&
    (rule.businessLines?.some((line) => scope.businessLines.includes(line)) ?? true)
  );
}

export function fitsCategory(categories: DocumentCategory[], scope: RuleScope): boolean {
  return categories.some((category) => category === scope.category || category === scope.extraCategory);
}

function fitsProfile(rule: ManagedRule, scope: RuleScope): boolean {
  return fitsCategory(rule.categories, scope) && fitsFirm(rule, scope);
}

/** The managed rules that a request runs. A rule that the customer switched off stays off, even when it is named. */
export function selectManagedRules(scope: RuleScope, deactivatedRuleIds: readonly string[]): ManagedRule[] {
  const deactivated = new Set(deactivatedRuleIds);
  const named = new Set([...(scope.onlyRuleIds ?? []), ...(scope.extraRuleIds ?? [])]);
  return managedRules.filter(
    (rule) => !deactivated.has(rule.id) && (named.has(rule.id) || (!scope.onlyRuleIds && fitsProfile(rule, scope))),
  );
}
