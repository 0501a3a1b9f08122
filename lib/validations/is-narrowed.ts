import type { Profile } from "@/lib/accounts/actor";
import type { RuleScope } from "@/lib/engine/types";

/** Whether a check picked its own rules, or left out a jurisdiction or business line that the firm has today. */
export function isNarrowed(scope: RuleScope, profile: Profile): boolean {
  return (
    scope.onlyRuleIds !== undefined ||
    profile.jurisdictions.some((place) => !scope.jurisdictions.includes(place)) ||
    profile.businessLines.some((line) => !scope.businessLines.includes(line))
  );
}
