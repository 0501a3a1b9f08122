import { countTokens as countWithTokenizer, setMergeCacheSize } from "gpt-tokenizer/encoding/r50k_base";
import { pause, sliceIsSpent } from "@/lib/engine/slices";

/** Byte-pair merging is quadratic in the length of a word, so the text is counted in pieces. */
const PIECE_CHARS = 512;
const CACHE_BITS = 16;
const asPlainText = { disallowedSpecial: new Set<string>() };

// The tokenizer's own cache is keyed by substrings, each of which keeps its whole text in memory.
setMergeCacheSize(0);

/** For each place, a word's two hashes and its count. This is several times quicker than a Map of the words. */
const cache = new Int32Array(3 << CACHE_BITS);

const [GAP, LETTER, DIGIT, MARK, APOSTROPHE] = [1, 2, 4, 8, 16];
const kinds = new Uint8Array(0x10000).fill(MARK, 33, 127);
kinds.fill(DIGIT, 48, 58).fill(LETTER, 65, 91).fill(LETTER, 97, 123);
kinds[10] = kinds[32] = GAP;
kinds[39] = APOSTROPHE;

/** By a character's kind, the kinds into which no token runs on from it. The counts on either side add up. */
const endsBefore = new Uint8Array(APOSTROPHE + 1);
endsBefore[LETTER] = GAP | DIGIT | MARK | APOSTROPHE;
endsBefore[DIGIT] = GAP | LETTER | MARK | APOSTROPHE;
endsBefore[MARK] = GAP | LETTER | DIGIT;
endsBefore[APOSTROPHE] = GAP;

// An array is read several times faster than a slice of a string.
const codes = new Uint16Array(PIECE_CHARS);
const codeBytes = Buffer.from(codes.buffer);

function countPiece(piece: string): number {
  const { length } = piece;
  codeBytes.write(piece, "utf16le");
  let count = 0;
  let from = 0;
  let first = 1;
  let second = 1;
  for (let to = 1; to <= length; to++) {
    const code = codes[to - 1];
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul((second ^ (second >>> 15)) + code, 0x2c1b3c6d);
    if (to < length && (endsBefore[kinds[code]] & kinds[codes[to]]) === 0) continue;
    const place = 3 * (second >>> (32 - CACHE_BITS));
    if (cache[place] !== first || cache[place + 1] !== second)
      cache.set([first, second, countWithTokenizer(piece.slice(from, to), asPlainText)], place);
    count += cache[place + 2];
    from = to;
    first = second = 1;
  }
  return count;
}

export async function countTokens(text: string): Promise<number> {
  let count = 0;
  for (let from = 0; from < text.length;) {
    const room = text.slice(from, from + PIECE_CHARS);
    const space = from + room.length < text.length ? room.lastIndexOf(" ") : -1;
    const piece = space > 0 ? room.slice(0, space) : room;
    count += countPiece(piece);
    from += piece.length;
    if (from < text.length && sliceIsSpent()) await pause();
  }
  return count;
}
