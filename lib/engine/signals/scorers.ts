import type { SignalScorer } from "@/lib/engine/judges";
import { loadOnce } from "@/lib/engine/load-once";
import { createCascade } from "./cascade";
import { loadPhraseNet, loadSignalEncoder } from "./fine-tuned-models";
import { readWeights, type FlagshipWeights, type MiniWeights } from "./shipped-weights";
import { encoderStage, wordStage } from "./stages";

/** Shared, as Flagship begins with Mini's stages. */
const loadMini = loadOnce(async () => {
  const [phraseNet, encoder] = await Promise.all([loadPhraseNet(), loadSignalEncoder("mini")]);
  const weights = await readWeights<MiniWeights>("mini.json", [phraseNet.version, encoder.version]);
  return {
    ...weights,
    stages: [wordStage(weights.ngramHeads, phraseNet), encoderStage(weights.encoderHeads, encoder)],
  };
});

export async function loadMiniScorer(): Promise<SignalScorer> {
  const { version, stages, calibration } = await loadMini();
  return createCascade(version, stages, calibration);
}

export async function loadFlagshipScorer(): Promise<SignalScorer> {
  const [mini, encoder] = await Promise.all([loadMini(), loadSignalEncoder("flagship")]);
  const { version, encoderHeads, calibration } = await readWeights<FlagshipWeights>("flagship.json", [encoder.version]);
  return createCascade(
    `${mini.version}.${version}`,
    [...mini.stages, encoderStage(encoderHeads, encoder)],
    calibration,
  );
}
