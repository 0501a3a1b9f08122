import type { Hit } from "@/lib/engine/hits";
import type { Reading, SignalScorer } from "@/lib/engine/judges";
import { sigmoid } from "@/lib/engine/learning/heads";
import { pause, sliceIsSpent } from "@/lib/engine/slices";
import type { Document } from "@/lib/engine/text/document";
import { firstIndex } from "@/lib/engine/text/spans";
import type { Signal } from "@/rulepacks/signals";
import type { Occurrence } from "./occurrences";
import { oddsInContext } from "./read-in-context";

export interface DocumentSignals {
  occurrences: Map<Signal, Occurrence[]>;
  /** The highest any-violation probability among the sentences that gave no signal. */
  residualP: number;
}

const MAX_LINES_SEARCHED = 8;
/** A lone word or figure, as in a table's cell, says too little to judge, unless it is exclaimed. */
const saysSomething = /[A-Za-z][^A-Za-z]+[A-Za-z]|[A-Za-z]{3}!/;

/** A stock warning tacked on to a claim. It must not talk the classifier out of the claim. */
const trailingDisclosure =
  /(?:[,;(]| -) ?(?:but |though |although |and )?(?:(?:this is )?not (?:financial|investment) advice|past performance|(?:individual )?results (?:may )?vary|(?:your )?capital (?:is )?at risk|terms (?:and conditions )?apply|(?:all )?invest\w+ involves? risk|nfa\b|dyor\b)/i;
const MIN_CLAIM_CHARS = 20;

const NOTHING_SAID: Reading = { odds: -Infinity, signals: [] };

function remembering(read: SignalScorer["read"]): SignalScorer["read"] {
  const known = new Map<string, Reading>();
  return async (text) => {
    const reading = known.get(text) ?? (await read(text));
    // A damaged model may answer with NaN, which would pass no threshold and so approve everything.
    if (!Number.isFinite(reading.odds)) throw new Error("The model gave no score.");
    known.set(text, reading);
    if (sliceIsSpent()) await pause();
    return reading;
  };
}

/** Reads each distinct text of one check once, so that checking the fixed text costs only what changed. */
export class SentenceScores {
  private readonly read: SignalScorer["read"];
  private readonly context: Pick<SignalScorer, "doubtful" | "readClosely">;

  constructor(readonly scorer: SignalScorer) {
    this.read = remembering(scorer.read);
    this.context = { doubtful: scorer.doubtful, readClosely: remembering(scorer.readClosely) };
  }

  /** The final reading of each sentence. */
  async readSentences({ sentences }: Document): Promise<Reading[]> {
    const alone: Reading[] = [];
    for (const { text } of sentences) alone.push(saysSomething.test(text) ? await this.read(text) : NOTHING_SAID);
    const readings = [...alone];
    for (const [index, { signals }] of alone.entries()) {
      if (signals.length > 0)
        readings[index] = { odds: await oddsInContext(sentences, alone, index, this.context), signals };
      const claimEnd = sentences[index].text.search(trailingDisclosure);
      if (claimEnd < MIN_CLAIM_CHARS) continue;
      const claim = await this.read(sentences[index].text.slice(0, claimEnd));
      if (claim.odds > readings[index].odds) readings[index] = claim;
    }
    return readings;
  }

  async findSignals(document: Document): Promise<DocumentSignals> {
    const found: DocumentSignals = { occurrences: new Map(), residualP: 0 };
    for (const [index, { odds, signals }] of (await this.readSentences(document)).entries()) {
      if (odds < this.scorer.threshold) {
        found.residualP = Math.max(found.residualP, sigmoid(odds));
        continue;
      }
      const { from, to } = document.sentences[index];
      for (const { signal, share } of signals) {
        if (!found.occurrences.has(signal)) found.occurrences.set(signal, []);
        found.occurrences.get(signal)!.push({ from, to, confidence: share * sigmoid(odds) });
      }
    }
    return found;
  }

  /** Moves each signal's hit on a wrapped sentence to the last line from which the rest still gives the signal. */
  async moveToOffendingLine(document: Document, hits: Hit[]): Promise<void> {
    const { positions, text } = document;
    const phrases = hits.filter((hit) => !hit.signal);
    for (const hit of hits) {
      if (!hit.signal) continue;
      const { from, to } = hit.span;
      const phrase = phrases[firstIndex(phrases, ({ raw }) => raw.from >= hit.raw.from)];
      const firstLine = positions.lineAt(hit.raw.from);
      const lastLine = Math.min(
        positions.lineAt(Math.min(hit.raw.to - 1, phrase?.raw.from ?? Infinity)),
        firstLine + MAX_LINES_SEARCHED,
      );
      for (let line = firstLine + 1; line <= lastLine; line++) {
        const lineStart = document.toNormal(positions.line(line)).from;
        const start = text[lineStart] === " " ? lineStart + 1 : lineStart;
        if (start <= from || start >= to || text[start - 1] !== " ") break;
        const { odds, signals } = await this.read(text.slice(start, to));
        const share = signals.find(({ signal }) => signal === hit.signal)?.share ?? 0;
        if (odds < this.scorer.threshold || share * sigmoid(odds) < 0.9 * hit.confidence) break;
        hit.span = { from: start, to };
        hit.raw = document.toRaw(hit.span);
      }
    }
  }
}
