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

/** No token runs from a printable character into the space after it, so the counts of the words add up. */
function endsWord(code: number, next: number): boolean {
  return code > 32 && code < 127 && (next === 32 || next === 10);
}

function countPiece(piece: string): number {
  let count = 0;
  let from = 0;
  let first = 1;
  let second = 1;
  for (let to = 1; to <= piece.length; to++) {
    const code = piece.charCodeAt(to - 1);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul((second ^ (second >>> 15)) + code, 0x2c1b3c6d);
    if (to < piece.length && !endsWord(code, piece.charCodeAt(to))) continue;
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
