import type { Encoder } from "@/lib/engine/encoder/encoder";
import { headLogits } from "@/lib/engine/learning/heads";
import { unpackHeads, type PackedHeads } from "@/lib/engine/learning/pack-heads";
import type { Stage } from "./cascade";
import type { PhraseNet } from "./fine-tuned-models";
import { ngramFeatures } from "./ngram-features";
import { wordsOf } from "./words";

/** Reads words and short phrases, in a few hundredths of a millisecond. */
export function wordStage(ngramHeads: PackedHeads, phraseNet: PhraseNet): Stage {
  const heads = unpackHeads(ngramHeads);
  return (text) => {
    const words = wordsOf(text);
    return [headLogits(heads, ngramFeatures(words)), phraseNet.read(words)];
  };
}

export function encoderStage(encoderHeads: PackedHeads, encoder: Encoder): Stage {
  const heads = unpackHeads(encoderHeads);
  return async (text) => [headLogits(heads, { dense: await encoder.encode(text) })];
}
