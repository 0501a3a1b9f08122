import { pause, sliceIsSpent } from "@/lib/engine/slices";
import type { Document } from "@/lib/engine/text/document";
import { disjoint } from "@/lib/engine/text/spans";
import type { Span } from "@/lib/engine/types";
import type { Signal } from "@/rulepacks/signals";
import type { CompiledRules, Trigger } from "./compile-managed";

export interface Occurrence extends Span {
  /** The signal's own confidence. */
  confidence?: number;
  match?: RegExpExecArray;
  /** Where the whole match starts, when only a part of it is quoted. */
  matchFrom?: number;
}

/** The patterns that the gate let through, by sentence. One check keeps it, as its fixed text is mostly the same. */
export type GatedSentences = Map<string, number[]>;

/** How far a phrase may reach on either side of a cut that was a guess. */
const BRIDGE_CHARS = 80;

/** Where each managed pattern and signal occurs in one document. A pattern runs only where the gate lets it. */
export class Occurrences {
  /** By pattern, the stretches to try: a sentence's index, or the negated index for the bridge that leads into it. */
  private readonly stretches = new Map<number, number[]>();
  private readonly known = new Map<string, Span[]>();

  private constructor(
    private readonly document: Document,
    private readonly compiled: CompiledRules,
    private readonly signals: Map<Signal, Occurrence[]>,
  ) {}

  static async scan(
    document: Document,
    compiled: CompiledRules,
    signals: Map<Signal, Occurrence[]>,
    gated: GatedSentences,
  ): Promise<Occurrences> {
    const occurrences = new Occurrences(document, compiled, signals);
    for (let index = 0; index < document.sentences.length; index++) {
      const { text, followsGuess } = document.sentences[index];
      if (index > 0 && followsGuess) occurrences.add(-index, occurrences.gate(-index));
      let patterns = gated.get(text);
      if (!patterns) gated.set(text, (patterns = occurrences.gate(index)));
      occurrences.add(index, patterns);
      if (index % 64 === 63 && sliceIsSpent()) await pause();
    }
    return occurrences;
  }

  /** The patterns and signals that may occur. */
  triggers(): Trigger[] {
    return [...this.stretches.keys(), ...this.signals.keys()];
  }

  *each(trigger: Trigger): Generator<Occurrence> {
    if (typeof trigger === "string") return yield* this.signals.get(trigger) ?? [];
    const pattern = this.compiled.patterns[trigger];
    for (const stretch of this.stretches.get(trigger) ?? []) {
      const { from, to } = this.spanOf(stretch);
      const text = stretch < 0 ? this.document.text.slice(from, to) : this.document.sentences[stretch].text;
      const cut = stretch < 0 ? this.document.sentences[-stretch].from - from : undefined;
      for (let at = 0; at < text.length;) {
        pattern.lastIndex = at;
        const match = pattern.exec(text);
        if (!match) break;
        const end = pattern.lastIndex;
        at = Math.max(end, match.index + (pattern.unicode ? 2 : 1));
        const [start, stop] = match.indices?.groups?.quote ?? [match.index, end];
        if (start === stop || (cut !== undefined && (match.index >= cut || end <= cut))) continue;
        yield { from: from + start, to: from + stop, match, matchFrom: from + match.index };
      }
    }
  }

  /** Sorted and disjoint. */
  spans(trigger: Trigger): Span[] {
    return this.remember(`all ${trigger}`, () =>
      disjoint(Array.from(this.each(trigger), ({ from, to }) => ({ from, to }))),
    );
  }

  /** The occurrences that a reader sees, which alone count as a disclosure. */
  visible(trigger: Trigger): Span[] {
    const { document } = this;
    if (document.concealed.length === 0) return this.spans(trigger);
    return this.remember(`visible ${trigger}`, () =>
      this.spans(trigger).filter((span) => !document.isConcealed(document.toRaw(span))),
    );
  }

  inFootnotes(trigger: Trigger): Span[] {
    return this.remember(`footnote ${trigger}`, () =>
      this.visible(trigger).filter((span) => this.document.isInFootnote(span)),
    );
  }

  private remember(key: string, find: () => Span[]): Span[] {
    if (!this.known.has(key)) this.known.set(key, find());
    return this.known.get(key)!;
  }

  private spanOf(stretch: number): Span {
    const { sentences, text } = this.document;
    if (stretch >= 0) return sentences[stretch];
    const [before, after] = [sentences[-stretch - 1], sentences[-stretch]];
    const from = Math.max(before.from, before.to - BRIDGE_CHARS);
    const to = Math.min(after.to, after.from + BRIDGE_CHARS);
    if (after.from - before.to > BRIDGE_CHARS) return { from: after.from, to: after.from };
    // Whole words only, so that the edge of the bridge is no false word boundary.
    return {
      from: from > before.from ? from + text.slice(from, before.to).indexOf(" ") + 1 : from,
      to: to < after.to ? after.from + Math.max(0, text.slice(after.from, to).lastIndexOf(" ")) : to,
    };
  }

  private gate(stretch: number): number[] {
    const { from, to } = this.spanOf(stretch);
    return this.compiled.gate.candidates(this.document.text, from, to);
  }

  private add(stretch: number, patterns: number[]): void {
    for (const pattern of patterns) {
      const stretches = this.stretches.get(pattern);
      if (stretches) stretches.push(stretch);
      else this.stretches.set(pattern, [stretch]);
    }
  }
}
