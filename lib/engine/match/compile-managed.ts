import type { ManagedRule } from "@/lib/engine/define-pack";
import type { Condition } from "@/lib/engine/rule-schema";
import type { Signal } from "@/rulepacks/signals";
import { Gate } from "./gate";
import { requiredLiterals } from "./required-literals";

/** A pattern, by its number in the gate, or a signal. */
export type Trigger = number | Signal;

export interface CompiledRule {
  rule: ManagedRule;
  /** Each occurrence of one of these is a finding, unless the rest of the rule excuses it. */
  leads: Trigger[];
  all: Trigger[];
  any: Trigger[];
  none: Trigger[];
  near: number[];
  topic?: number;
  unless: RegExp[];
  unlessItMeans?: RegExp;
  context?: RegExp;
  leadsNeedingContext: Trigger[];
  /** A lexicon's replacements, by `termKey`. */
  replacements: Map<string, string>;
}

export interface CompiledRules {
  rules: CompiledRule[];
  patterns: RegExp[];
  gate: Gate;
}

export function termKey(term: string): string {
  return term.toLowerCase().replace(/[ '-]/g, "");
}

function lexiconPattern(terms: string[]): RegExp {
  const options = terms
    .toSorted((a, b) => b.length - a.length)
    .map((term) =>
      term
        .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
        .replace(/[ -]/g, "[ -]")
        .replace(/n't/g, "n'?t"),
    );
  return new RegExp(`(?<![A-Za-z0-9])(?:${options.join("|")})(?![A-Za-z0-9])`);
}

function leadsOf(rule: ManagedRule): Condition[] {
  switch (rule.type) {
    case "LEXICON":
      return [lexiconPattern(rule.terms.map((term) => (typeof term === "string" ? term : term[0])))];
    case "REGEX":
      return [...rule.pattern, ...rule.unmistakable];
    case "REQUIRE_NEAR":
      return [rule.anchor];
    case "COMPOSITE":
      return rule.all.length > 0 ? [rule.all[0]] : rule.any;
    case "AI_SIGNAL":
      return [rule.signal];
  }
}

/** Compiles every pattern once, however many rules share it, behind one gate. */
export function compileManagedRules(rules: ManagedRule[]): CompiledRules {
  const patterns: RegExp[] = [];
  const numbers = new Map<string, number>();

  function compileRule(rule: ManagedRule): CompiledRule {
    const flagsOf = (pattern: RegExp): string =>
      (pattern.unicode ? "u" : "") + (rule.caseSensitive && !pattern.ignoreCase ? "" : "i");
    const plain = (pattern: RegExp): RegExp => new RegExp(pattern.source, flagsOf(pattern));
    const gated = (pattern: RegExp): number => {
      const compiled = new RegExp(
        pattern.source,
        `${flagsOf(pattern)}g${pattern.source.includes("(?<quote>") ? "d" : ""}`,
      );
      if (!numbers.has(String(compiled))) numbers.set(String(compiled), patterns.push(compiled) - 1);
      return numbers.get(String(compiled))!;
    };
    const trigger = (condition: Condition): Trigger => (typeof condition === "string" ? condition : gated(condition));
    const composite = rule.type === "COMPOSITE" ? rule : { all: [], any: [], none: [] };
    const pairs = rule.type === "LEXICON" ? rule.terms.filter((term) => typeof term !== "string") : [];
    return {
      rule,
      leads: leadsOf(rule).map(trigger),
      all: composite.all.slice(1).map(trigger),
      any: composite.all.length > 0 ? composite.any.map(trigger) : [],
      none: composite.none.map(trigger),
      near: rule.type === "REQUIRE_NEAR" ? rule.near.map(gated) : [],
      topic: rule.topic && gated(new RegExp(rule.topic, `${rule.topic.unicode ? "u" : ""}i`)),
      unless: rule.unless.map(plain),
      unlessItMeans: rule.unlessItMeans && plain(rule.unlessItMeans),
      context: rule.type === "REGEX" && rule.context ? new RegExp(rule.context.source, "i") : undefined,
      leadsNeedingContext: rule.type === "REGEX" && rule.context ? rule.pattern.map(gated) : [],
      replacements: new Map(pairs.map(([term, replacement]) => [termKey(term), replacement])),
    };
  }

  const compiled = rules.map(compileRule);
  return {
    rules: compiled,
    patterns,
    gate: new Gate(patterns.map(({ source, unicode }) => requiredLiterals(source, unicode))),
  };
}
