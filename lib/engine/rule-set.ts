import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { fitsCategory, managedRules, selectManagedRules } from "./catalog";
import type { JudgedRule } from "./judges";
import { ApprovedPassages } from "./match/approved-passages";
import {
  type CompiledRule,
  type CompiledRules,
  compileManagedRules,
  narrowedTo,
  type Trigger,
} from "./match/compile-managed";
import { CustomPatterns } from "./match/match-custom";
import { groupBy } from "./text/spans";
import type { CustomerRules, CustomRule, RuleScope } from "./types";

/** The rules that one request runs, ready to run. */
export interface RuleSet {
  managed: CompiledRules;
  rulesByLead: Map<Trigger, CompiledRule[]>;
  /** The personal-data rules that this request leaves out, which still say what to mask. */
  maskingRulesByLead: Map<Trigger, CompiledRule[]>;
  /** The managed rules that need a classifier. */
  signalRules: CompiledRule[];
  patterns: CustomPatterns;
  customRuleIds: Set<string>;
  judgedRules: JudgedRule[];
  passages: ApprovedPassages;
  ruleIds: string[];
  jurisdictions: RuleScope["jurisdictions"];
  /** A hash of all that these rules say. */
  digest: string;
}

export function digestOf(value: unknown): string {
  const json = JSON.stringify(value, (_key, item: unknown) => (item instanceof RegExp ? String(item) : item));
  return createHash("sha256").update(json).digest("hex").slice(0, 16);
}

let catalog: (CompiledRules & { digest: string }) | undefined;

export function compiledCatalog(): CompiledRules & { digest: string } {
  return (catalog ??= { ...compileManagedRules(managedRules), digest: digestOf(managedRules) });
}

function usesSignal({ leads, all, any, none }: CompiledRule): boolean {
  return [leads, all, any, none].flat().some((trigger) => typeof trigger === "string");
}

function byLead(rules: CompiledRule[]): Map<Trigger, CompiledRule[]> {
  const leads = rules.flatMap((compiled) => [...new Set(compiled.leads)].map((lead) => ({ lead, compiled })));
  return new Map(
    [...groupBy(leads, ({ lead }) => lead)].map(([lead, group]) => [lead, group.map(({ compiled }) => compiled)]),
  );
}

/** One version of a customer's rules, compiled. */
export class CompiledCustomer {
  private readonly patterns: CustomPatterns;
  private readonly passages: ApprovedPassages;
  private readonly digest: string;
  private readonly ruleSets = new LRUCache<string, RuleSet>({ max: 32 });

  constructor(
    private readonly rules: CustomerRules,
    requestRules: CustomRule[] = [],
  ) {
    this.rules = { ...rules, customRules: [...rules.customRules, ...requestRules] };
    const { key, customRules, approvedPassages } = this.rules;
    this.patterns = new CustomPatterns(
      customRules.filter((rule) => rule.type !== "AI_SIGNAL"),
      key,
    );
    this.passages = new ApprovedPassages(approvedPassages);
    this.digest = digestOf([customRules, approvedPassages]);
  }

  /** These rules and some more, for one request. */
  with(requestRules: CustomRule[] | undefined): CompiledCustomer {
    return requestRules?.length ? new CompiledCustomer(this.rules, requestRules) : this;
  }

  ruleSet(scope: RuleScope): RuleSet {
    const key = `${scope.category} ${scope.extraCategory} ${scope.jurisdictions} ${scope.businessLines} ${scope.onlyRuleIds} ${scope.extraRuleIds}`;
    if (!this.ruleSets.has(key)) this.ruleSets.set(key, this.select(scope));
    return this.ruleSets.get(key)!;
  }

  private select(scope: RuleScope): RuleSet {
    const managed = compiledCatalog();
    const selected = new Set(selectManagedRules(scope, this.rules.deactivatedRuleIds));
    const running = managed.rules.filter(({ rule }) => selected.has(rule));
    const masking = managed.rules.filter(({ rule }) => rule.sensitive && !selected.has(rule));
    const custom = this.rules.customRules.filter(
      ({ categories }) => !categories?.length || fitsCategory(categories, scope),
    );
    const ruleIds = [...selected, ...custom].map(({ id }) => id);
    return {
      managed: narrowedTo(managed, [...running, ...masking]),
      rulesByLead: byLead(running),
      maskingRulesByLead: byLead(masking),
      signalRules: running.filter(usesSignal),
      patterns: this.patterns,
      customRuleIds: new Set(custom.map(({ id }) => id)),
      judgedRules: custom.filter((rule) => rule.type === "AI_SIGNAL"),
      passages: this.passages,
      ruleIds,
      jurisdictions: scope.jurisdictions,
      digest: digestOf([managed.digest, this.digest, ruleIds]),
    };
  }
}
