import type { Span } from "@/lib/engine/types";
import { normalise, type NormalisedText } from "./normalise";
import { Positions } from "./positions";
import { type SplitSentence, splitSentences } from "./sentences";
import { firstIndex, firstOverlap, union } from "./spans";

const footnoteMark =
  /^\s*(?:<\w+>\s*)*(?:\*{1,3}(?!\*)(?![^*]*\*)|[†‡¹²³⁴-⁹]|\[\^?\d{1,2}\]|\(\d{1,2}\)|\d{1,2}\.? ?[A-Z][a-z]|<sup>|(?:Foot|End)note)/;

function htmlComments(content: string): Span[] {
  const comments: Span[] = [];
  for (let from = content.indexOf("<!--"); from >= 0;) {
    const to = content.indexOf("-->", from);
    if (to < 0) break;
    comments.push({ from, to });
    from = content.indexOf("<!--", to);
  }
  return comments;
}

/** Content, read once for every rule. Spans are in the normalised text unless they are called raw. */
export class Document {
  readonly normalised: NormalisedText;
  readonly sentences: SplitSentence[];
  readonly concealed: Span[];
  private foundPositions?: Positions;

  constructor(
    readonly content: string,
    concealed: Span[] = [],
  ) {
    this.normalised = normalise(content);
    this.sentences = splitSentences(this.normalised);
    this.concealed = union([...concealed, ...htmlComments(content)]);
  }

  /** Found on first use, which a fixed text seldom has. */
  get positions(): Positions {
    return (this.foundPositions ??= new Positions(this.content));
  }

  get text(): string {
    return this.normalised.text;
  }

  toRaw(span: Span): Span {
    return this.normalised.map.toRaw(span);
  }

  toNormal(raw: Span): Span {
    return { from: this.normalised.map.toNormal(raw.from), to: this.normalised.map.toNormal(raw.to) };
  }

  /** The sentence that holds an offset, or else the nearest after it, or else the last. */
  sentenceAt(offset: number): number {
    return Math.min(
      firstIndex(this.sentences, ({ to }) => to > offset),
      this.sentences.length - 1,
    );
  }

  /** The whole sentences that a span touches. */
  sentencesAround(span: Span): Span {
    const first = this.sentences[this.sentenceAt(span.from)] ?? span;
    const last = this.sentences[this.sentenceAt(span.to - 1)] ?? span;
    return { from: Math.min(first.from, span.from), to: last.from < span.to ? Math.max(last.to, span.to) : span.to };
  }

  paragraphAround(offset: number): Span {
    const breaks = this.normalised.paragraphBreaks;
    const next = firstIndex(breaks, (at) => at >= offset);
    return { from: (breaks[next - 1] ?? -1) + 1, to: breaks[next] ?? this.text.length };
  }

  isConcealed(raw: Span): boolean {
    return firstOverlap(this.concealed, raw) !== undefined;
  }

  /** Whether a span's line, or its paragraph, opens with a footnote mark. */
  isInFootnote(span: Span): boolean {
    return [span.from, this.paragraphAround(span.from).from].some((from) => {
      const line = this.positions.line(this.positions.lineAt(this.toRaw({ from, to: from + 1 }).from));
      return footnoteMark.test(this.content.slice(line.from, Math.min(line.to, line.from + 200)));
    });
  }
}
