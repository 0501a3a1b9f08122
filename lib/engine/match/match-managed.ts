import type { Hits } from "@/lib/engine/hits";
import { pause, sliceIsSpent } from "@/lib/engine/slices";
import type { Document } from "@/lib/engine/text/document";
import { firstOverlap, widen } from "@/lib/engine/text/spans";
import type { Span } from "@/lib/engine/types";
import { passesChecksum } from "./checksums";
import { type CompiledRule, termKey, type Trigger } from "./compile-managed";
import { introducesWarnings, isDisowned } from "./negation";
import type { Occurrence, Occurrences } from "./occurrences";

const TOPIC_REACH_CHARS = 2000;
const OPENING: Span = { from: 0, to: 500 };
const CONTEXT_REACH_CHARS = 60;
/** A longer match that runs over the end of a heading or a chat line is two thoughts, not a wrapped phrase. */
const MAX_BRIDGED_CHARS = 50;
const PATTERN_CONFIDENCE = 0.9;
const CHECKSUM_CONFIDENCE = 0.98;
const saysIt = /\bits?\b/i;

/** The items of lists such as "Warning signs of fraud:", by sentence index. */
function warningItems({ sentences }: Document): Set<number> {
  const items = new Set<number>();
  let inList = false;
  sentences.forEach(({ text, listItem }, index) => {
    if (inList && listItem) items.add(index);
    else inList = introducesWarnings(text);
  });
  return items;
}

/** Decides which occurrences of each managed rule's lead are findings. */
class ManagedMatcher {
  private warningItems?: Set<number>;

  constructor(
    private readonly document: Document,
    private readonly occurrences: Occurrences,
  ) {}

  offends(compiled: CompiledRule, lead: Trigger, found: Occurrence): boolean {
    const { text, sentences } = this.document;
    const { rule, topic, unless } = compiled;
    if (!this.isConfirmed(compiled, lead, found)) return false;
    if (topic !== undefined) {
      const mentions = this.occurrences.spans(topic);
      if (!firstOverlap(mentions, widen(found, TOPIC_REACH_CHARS)) && !firstOverlap(mentions, OPENING)) return false;
    }
    const from = found.matchFrom ?? found.from;
    const to = found.match ? from + found.match[0].length : found.to;
    const index = this.document.sentenceAt(from);
    if (!rule.sensitive && to > sentences[index].to && to - from > MAX_BRIDGED_CHARS) return false;
    const around = this.document.sentencesAround({ from, to });
    const sentence = text.slice(around.from, around.to);
    if (unless.some((pattern) => pattern.test(sentence))) return false;
    if (compiled.unlessItMeans?.test(sentences[index - 1]?.text ?? "") && saysIt.test(text.slice(from, to)))
      return false;
    if (rule.negatable) {
      if (sentences[index].listItem && (this.warningItems ??= warningItems(this.document)).has(index)) return false;
      // A signal's classifier has already read the negation: "you will never lose a cent" offends.
      if (found.match && isDisowned(sentence, from - around.from, to - around.from)) return false;
    }
    if (rule.type === "REQUIRE_NEAR") {
      const isDisclosed = (near: number): boolean => this.isDisclosed(near, around, rule.distanceChars);
      return !(rule.needsAll ? compiled.near.every(isDisclosed) : compiled.near.some(isDisclosed));
    }
    if (rule.type !== "COMPOSITE") return true;
    const scope = {
      sentence: around,
      paragraph: this.document.paragraphAround(found.from),
      document: { from: 0, to: text.length },
    }[rule.within];
    const occurs = (trigger: Trigger): boolean => firstOverlap(this.occurrences.spans(trigger), scope) !== undefined;
    return (
      compiled.all.every(occurs) &&
      (compiled.any.length === 0 || compiled.any.some(occurs)) &&
      !compiled.none.some((trigger) => firstOverlap(this.occurrences.visible(trigger), scope))
    );
  }

  private isConfirmed({ rule, context, leadsNeedingContext }: CompiledRule, lead: Trigger, found: Span): boolean {
    const { text } = this.document;
    const reach = widen(found, CONTEXT_REACH_CHARS);
    if (leadsNeedingContext.includes(lead) && !context!.test(text.slice(reach.from, reach.to))) return false;
    return rule.type !== "REGEX" || !rule.checksum || passesChecksum[rule.checksum](text.slice(found.from, found.to));
  }

  private isDisclosed(near: number, claim: Span, distanceChars = Infinity): boolean {
    const disclosures = this.occurrences.visible(near);
    return (
      firstOverlap(disclosures, widen(claim, distanceChars)) !== undefined ||
      this.occurrences.inFootnotes(near).length > 0
    );
  }
}

function replacementFor(
  { rule, replacements }: CompiledRule,
  quote: string,
  match?: RegExpExecArray,
): string | undefined {
  const template = typeof rule.fix === "object" && "replace" in rule.fix ? rule.fix.replace : undefined;
  return (
    replacements.get(termKey(quote)) ??
    template?.replace(
      /\$(?:(\d)|&|<(\w+)>)/g,
      (_, number, name) => (name ? match?.groups?.[name] : match?.[number ?? 0]) ?? "",
    )
  );
}

/** Runs the rules whose leads may occur. `rulesByLead` holds only the rules that this request runs. */
export async function matchManagedRules(
  document: Document,
  occurrences: Occurrences,
  rulesByLead: Map<Trigger, CompiledRule[]>,
  hits: Hits,
): Promise<void> {
  const matcher = new ManagedMatcher(document, occurrences);
  for (const trigger of occurrences.triggers()) {
    for (const compiled of rulesByLead.get(trigger) ?? []) {
      const { rule } = compiled;
      const confirmed = rule.type === "REGEX" && rule.checksum;
      for (const found of occurrences.each(trigger)) {
        if (sliceIsSpent()) await pause();
        if (!matcher.offends(compiled, trigger, found)) continue;
        const span = { from: found.from, to: found.to };
        const hasRoom = hits.add({
          rule,
          span,
          raw: document.toRaw(span),
          severity: rule.verdict,
          confidence: found.confidence ?? (confirmed ? CHECKSUM_CONFIDENCE : PATTERN_CONFIDENCE),
          signal: typeof trigger === "string" ? trigger : undefined,
          replacement: replacementFor(compiled, document.text.slice(span.from, span.to), found.match),
        });
        if (!hasRoom) break;
      }
      if (sliceIsSpent()) await pause();
    }
  }
}
