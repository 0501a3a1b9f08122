import type { Actor } from "@/lib/accounts/actor";
import { managedPacks, managedRuleById } from "@/lib/engine/catalog";
import { readBusinessLine, readCategory, readJurisdiction } from "@/lib/engine/spellings";
import type { CustomRule, RuleScope } from "@/lib/engine/types";
import { businessLines, DEFAULT_CATEGORY, FLAGSHIP, jurisdictions, MAX } from "@/lib/engine/vocabulary";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import type { Tenant } from "@/lib/platform/tenant";
import type { ValidationOptions, ValidationScope } from "./request-schemas";
import type { Plan } from "./types";

const profileFields = {
  jurisdictions: { read: readJurisdiction, known: jurisdictions },
  business_lines: { read: readBusinessLine, known: businessLines },
};

function override<Value extends string>(
  actor: Actor,
  own: Value[],
  field: keyof typeof profileFields,
  metadata: Plan["metadata"],
): Value[] {
  if (metadata[field] == null) return own;
  const { read, known } = profileFields[field];
  const values = [metadata[field]].flat().map((given) => {
    const value = typeof given === "string" && read(given);
    if (value) return value as Value;
    throw new AppError(
      "invalid",
      `document_metadata.${field} has ${JSON.stringify(given).slice(0, 60)}, which is not one of ${known.join(", ")}.`,
    );
  });
  if (values.length === 0) return own;
  return [...new Set(actor.lockedToProfile ? [...own, ...values] : values)];
}

/** The managed rules that a scope names. Its custom rules run anyway, so they only have to exist. */
async function resolveScope({ customerId }: Tenant, scope: ValidationScope, warnings: string[]): Promise<string[]> {
  const { rule_ids = [], rule_pack_ids = [], import_ids = [] } = scope;
  const packs = managedPacks.filter(({ id }) => rule_pack_ids.includes(id));
  const unmanaged = {
    rule_ids: rule_ids.filter((id) => !managedRuleById.has(id)),
    rule_pack_ids: rule_pack_ids.filter((id) => !packs.some((pack) => pack.id === id)),
    import_ids,
  };
  const named = Object.entries(unmanaged).flatMap(([field, ids]) => ids.map((id) => ({ field, id })));
  const own =
    named.length > 0
      ? await db.customRule.findMany({ where: { customerId }, select: { id: true, importId: true, active: true } })
      : [];
  for (const { field, id } of named) {
    const rules = own.filter((rule) => (field === "rule_ids" ? rule.id : rule.importId) === id);
    if (rules.length === 0)
      throw new AppError(
        "invalid",
        `validation_scope.${field} has ${id}, which is unknown or has never been activated.`,
      );
    if (!rules.some(({ active }) => active)) warnings.push(`${id} is switched off, so it did not run.`);
  }
  return [
    ...rule_ids.filter((id) => managedRuleById.has(id)),
    ...packs.flatMap((pack) => pack.rules.map(({ id }) => id)),
  ];
}

function toRequestRule(prompt: string, index: number): CustomRule {
  const name = prompt.length > 80 ? `${prompt.slice(0, 79).toWellFormed()}…` : prompt;
  return {
    id: `request_rule_${index + 1}`,
    name,
    type: "AI_SIGNAL",
    prompt,
    keywords: [],
    window: "document",
    action: "flag",
    severity: "send_with_caution",
  };
}

export async function planValidation(actor: Actor, options: ValidationOptions): Promise<Plan> {
  const { model_engine: engine, document_category: givenCategory, validation_scope: asked } = options;
  const metadata = options.document_metadata ?? {};
  const category = givenCategory ? readCategory(givenCategory) : DEFAULT_CATEGORY;
  const warnings = category
    ? []
    : [`document_category "${givenCategory}" is not known, so the ${DEFAULT_CATEGORY} rules ran.`];
  const scope: RuleScope = {
    jurisdictions: override(actor, actor.profile.jurisdictions, "jurisdictions", metadata),
    businessLines: override(actor, actor.profile.businessLines, "business_lines", metadata),
    category: category ?? DEFAULT_CATEGORY,
  };
  if (actor.lockedCategory && actor.lockedCategory !== scope.category) {
    scope.extraCategory = actor.lockedCategory;
    warnings.push(`This key is locked to ${actor.lockedCategory}, so those rules ran too.`);
  }
  if (!asked) return { engine, scope, appliedScope: { source: "default" }, metadata, warnings };

  const { rule_ids = [], rule_pack_ids = [], import_ids = [], custom_rules = [] } = asked;
  if (rule_ids.length + rule_pack_ids.length + import_ids.length > 0) {
    scope[actor.lockedToProfile ? "extraRuleIds" : "onlyRuleIds"] = await resolveScope(actor.tenant, asked, warnings);
  }
  const upgrades = engine === FLAGSHIP && (custom_rules.length > 0 || rule_ids.some((id) => id.startsWith("cust_")));
  return {
    ...(upgrades ? { engine: MAX, upgradedFrom: FLAGSHIP } : { engine }),
    scope,
    requestRules: custom_rules.map(toRequestRule),
    appliedScope: { source: "request", rulepacks_count: rule_pack_ids.length, imports_count: import_ids.length },
    metadata,
    warnings,
  };
}
