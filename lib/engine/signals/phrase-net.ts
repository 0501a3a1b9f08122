import { addRows, headLogits } from "@/lib/engine/learning/heads";
import { unpackHeads, type PackedHeads } from "@/lib/engine/learning/pack-heads";

/** As `scripts/fine-tune/phrase_net.py` writes it. */
export interface StoredPhraseNet {
  words: string[];
  /** A row for each word. */
  vectors: PackedHeads;
  filters: PackedHeads;
  hidden: PackedHeads;
  head: PackedHeads;
}

const PHRASE_WORDS = 3;

/** Filters over each three words' vectors, pooled over the sentence, so that a phrase counts in any synonyms. */
export function createPhraseNet(stored: StoredPhraseNet): (words: string[]) => Float32Array {
  const [vectors, filters, hidden, head] = [stored.vectors, stored.filters, stored.hidden, stored.head].map(
    unpackHeads,
  );
  const rows = new Map(stored.words.map((word, row) => [word, row]));
  const count = filters.outputs;
  const unknown = new Float32Array(PHRASE_WORDS * count);
  const effects = new Array<Float32Array | undefined>(rows.size);
  const pooled = new Float32Array(2 * count);

  /** What a word adds to each filter as the first, middle and last word of a phrase. Worked out once for each word. */
  function effectOf(word: string): Float32Array {
    const row = rows.get(word);
    if (row === undefined) return unknown;
    let effect = effects[row];
    if (effect) return effect;
    effect = effects[row] = new Float32Array(PHRASE_WORDS * count);
    const vector = vectors.weights.subarray(row * vectors.outputs, (row + 1) * vectors.outputs);
    for (let place = 0; place < PHRASE_WORDS; place++) {
      const weights = filters.weights.subarray(place * vector.length * count);
      addRows(effect.subarray(place * count, (place + 1) * count), vector, weights);
    }
    return effect;
  }

  return (words) => {
    const sentence = [unknown, ...words.map(effectOf), unknown];
    const { biases } = filters;
    const halfShare = 0.5 / words.length;
    pooled.fill(0);
    for (let index = 0; index < words.length; index++) {
      const first = sentence[index];
      const middle = sentence[index + 1];
      const last = sentence[index + 2];
      for (let filter = 0; filter < count; filter++) {
        const found = biases[filter] + first[filter] + middle[count + filter] + last[2 * count + filter];
        const highest = pooled[filter];
        // The greater of two numbers, with no branch for the processor to guess wrong.
        pooled[filter] = 0.5 * (found + highest + Math.abs(found - highest));
        pooled[count + filter] += halfShare * (found + Math.abs(found));
      }
    }
    return headLogits(head, { dense: headLogits(hidden, { dense: pooled }).map((value) => Math.max(value, 0)) });
  };
}
