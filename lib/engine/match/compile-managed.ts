import type { ManagedRule } from "@/lib/engine/define-pack";
import type { Condition } from "@/lib/engine/rule-schema";
import type { Signal } from "@/rulepacks/signals";
import { Gate } from "./gate";
import { type Clause, requiredLiterals } from "./required-literals";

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
  /** What each pattern needs of a text. */
  literals: Clause[][];
  gate: Gate;
}

/** The most letters for which a gate of its own is quick to build, and small enough to stay in the processor's cache. */
const SMALL_GATE_CHARS = 4000;
/** A clause with no literal never holds. */
const NEVER: Clause[] = [[]];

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
  const literals = patterns.map(({ source, unicode }) => requiredLiterals(source, unicode));
  return { rules: compiled, patterns, literals, gate: new Gate(literals) };
}

/** Where only a few rules run, a gate that looks for nothing but their patterns reads a text several times faster. */
export function narrowedTo(compiled: CompiledRules, rules: CompiledRule[]): CompiledRules {
  const used = new Set(
    rules.flatMap(({ leads, all, any, none, near, topic }) => [leads, all, any, none, near, topic].flat()),
  );
  const literals = compiled.literals.map((clauses, pattern) => (used.has(pattern) ? clauses : NEVER));
  return literals.flat(2).join("").length > SMALL_GATE_CHARS ? compiled : { ...compiled, gate: new Gate(literals) };
}
