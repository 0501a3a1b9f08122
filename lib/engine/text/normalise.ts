import { decodeHTMLStrict } from "entities/decode";
import { foldCharacter, latinTwin } from "./fold-character";
import { classifyBreak, type LineBreak, splitsWord } from "./line-breaks";
import { blockTag, breakTag, cellTag, inlineMarkup } from "./markup";
import { OffsetMap } from "./offset-map";

export interface NormalisedText {
  /** Plain text with single spaces. A line feed stands only where a line break ends a sentence or a block. */
  text: string;
  map: OffsetMap;
  /** The offsets of the spaces that stand for an unsure line break. */
  unsureBreaks: number[];
  /** The offsets of the breaks that end a paragraph. */
  paragraphBreaks: number[];
}

const token = new RegExp(
  [
    String.raw`(\r\n|[\n\r\v\u0085\u2028](?:[ \t]{0,8}>){0,8}|${breakTag})(?:(?<=\n)(?:[ \t]{0,8}>){1,8})?`,
    String.raw`([\f\u2029])`,
    `(${blockTag}|<!--|-->)`,
    String.raw`([ \t]{2,}|\t|${cellTag}|(?<=\w)<sup>[\d*†,]{1,5}</sup>(?= ))`,
    // An asterisk with space on both sides is a bullet or a sum.
    String.raw`((?!(?<!\S)\* )(?:${inlineMarkup})|(?<=[a-z])<sup>\d\d?</sup>)`,
    String.raw`(&#?\w{2,8};)`,
    String.raw`[\ud800-\udbff][\udc00-\udfff]|[A-Za-z][\u0300-\u036f]{1,4}|[^ -~]`,
  ].join("|"),
  "g",
);

/** Every token has one of these within its first three characters, and they are far quicker to look for. */
const tokenSign = /[^ !"#$%'()+-;=?-Z\\^a-}]|  /g;

function nextToken(content: string, from: number): RegExpExecArray | null {
  tokenSign.lastIndex = from;
  if (!tokenSign.test(content)) return null;
  token.lastIndex = Math.max(from, tokenSign.lastIndex - 3);
  return token.exec(content);
}

/** Visible text, and the space, breaks and markup that came before it. */
class Writer {
  readonly map = new OffsetMap();
  readonly unsureBreaks: number[] = [];
  readonly paragraphBreaks: number[] = [];
  readonly parts: string[] = [];
  /** The gap that is waiting to be written. */
  space = false;
  breaks = 0;
  block = false;
  softHyphen = false;

  private length = 0;
  private rawEnd = 0;
  private lineStart = 0;
  private lineOpening = "";
  private sentenceOpening = "";
  private wrapped = false;

  constructor(private readonly content: string) {}

  /** Content that stays as it is, apart from a space at either end. */
  copy(from: number, to: number): void {
    if (from < to && this.content[from] === " ") {
      this.space = true;
      from++;
    }
    if (from === to) return;
    const endsWithSpace = this.content[to - 1] === " ";
    const end = endsWithSpace ? to - 1 : to;
    this.closeGap(from);
    this.append(this.content.slice(from, end), end);
    this.space = endsWithSpace;
  }

  replace(from: number, to: number, text: string): void {
    if (text === " ") this.space = true;
    if (text === " " || text === "") return;
    this.closeGap(from);
    this.map.record(from, to, this.length, text.length);
    this.append(text, to);
  }

  closeGap(rawTo: number): void {
    if (rawTo === this.rawEnd) return;
    const text = this.breaks > 0 || this.block ? this.lineBreak(rawTo) : this.space ? " " : "";
    this.map.record(this.rawEnd, rawTo, this.length, text.length);
    if (text) this.parts.push(text);
    this.length += text.length;
    this.breaks = 0;
    this.space = this.block = this.softHyphen = false;
  }

  private append(text: string, rawEnd: number): void {
    this.lineOpening ||= text.slice(0, 2);
    this.sentenceOpening ||= /[A-Za-z]/.exec(text)?.[0] ?? "";
    this.parts.push(text);
    this.length += text.length;
    this.rawEnd = rawEnd;
  }

  private lineBreak(rawTo: number): string {
    const before = this.parts.slice(-4).join("").slice(-16);
    const after = this.content.slice(rawTo, rawTo + 24).replace(/[*_](?! )/g, "");
    const lineLength = this.length - this.lineStart;
    const isHeading = /^#[# ]/.test(this.lineOpening);
    const wide = this.breaks > 1;
    this.lineStart = this.length;
    this.lineOpening = "";

    const closed = this.block || isHeading || this.length === 0 || after === "";
    if (!closed && !wide) {
      if (this.softHyphen && /[A-Za-z]$/.test(before)) return "";
      if (/\w-$/.test(before) && /^\w/.test(after)) return this.joinHyphenated(before, after);
    }
    const startedWithCapital = /[A-Z]/.test(this.sentenceOpening);
    const kind: LineBreak = closed
      ? "end"
      : classifyBreak({
          before,
          after,
          ahead: this.content.slice(rawTo, rawTo + 300),
          lineLength,
          wide,
          startedWithCapital,
          wrapped: this.wrapped,
        });
    this.wrapped = kind === "wrap" || (this.wrapped && !wide);
    if (kind === "wrap") return " ";
    this.sentenceOpening = "";
    if (kind === "unsure") this.unsureBreaks.push(this.length);
    if (wide || this.block) this.paragraphBreaks.push(this.length);
    return kind === "unsure" ? " " : "\n";
  }

  private joinHyphenated(before: string, after: string): string {
    if (splitsWord(before, after) && this.content[this.rawEnd - 1] === "-") {
      this.parts.push(this.parts.pop()!.slice(0, -1));
      this.length--;
      this.rawEnd--;
    }
    return "";
  }
}

function readCharacter(content: string, from: number, character: string): string {
  const twin = latinTwin(character);
  if (twin && /[A-Za-z]/.test(content.slice(Math.max(0, from - 1), from + 2))) return twin;
  return foldCharacter(character);
}

/** Reads content as a person sees it, so that wraps, invisible characters, typography and markup hide no phrase. */
export function normalise(content: string): NormalisedText {
  const writer = new Writer(content);
  let position = 0;
  for (let found = nextToken(content, 0); found; found = nextToken(content, position)) {
    const [whole, lineBreak, pageBreak, block, space, markup, entity] = found;
    writer.copy(position, found.index);
    position = found.index + whole.length;
    if (lineBreak) writer.breaks++;
    else if (pageBreak) writer.breaks += 2;
    else if (block) writer.block = true;
    else if (space) writer.space = true;
    else if (entity)
      writer.replace(found.index, position, Array.from(decodeHTMLStrict(entity), foldCharacter).join(""));
    else if (whole === "\u00ad") writer.softHyphen = /[\r\n]/.test(content.charAt(position));
    else if (!markup) writer.replace(found.index, position, readCharacter(content, found.index, whole));
  }
  writer.copy(position, content.length);
  writer.closeGap(content.length);
  const { parts, map, unsureBreaks, paragraphBreaks } = writer;
  return { text: parts.join(""), map, unsureBreaks, paragraphBreaks };
}
