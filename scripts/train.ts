import { writeFileSync } from "node:fs";
import { packHeads, type PackedHeads } from "@/lib/engine/learning/pack-heads";
import { trainHeads, type TrainingExample } from "@/lib/engine/learning/train-heads";
import { HEAD_COUNT } from "@/lib/engine/signals/evidence";
import { loadPhraseNet, loadSignalEncoder } from "@/lib/engine/signals/fine-tuned-models";
import { NGRAM_FEATURE_COUNT, ngramFeatures } from "@/lib/engine/signals/ngram-features";
import {
  weightsPath,
  type FlagshipWeights,
  type MiniWeights,
  type Provenance,
} from "@/lib/engine/signals/shipped-weights";
import { encoderStage, wordStage } from "@/lib/engine/signals/stages";
import { wordsOf } from "@/lib/engine/signals/words";
import { Document } from "@/lib/engine/text/document";
import { sha256 } from "@/lib/platform/sha256";
import { signalNames } from "@/rulepacks/signals";
import { calibrate, type EnginePlan } from "./training/calibrate";
import { readLabelledText } from "./training/labelled-text";
import { rememberVectors, type RememberingEncoder } from "./training/remembered-vectors";

const MINI_PLAN: EnginePlan = {
  shares: [0.4, 0.6],
  gates: [{ passes: 0.06, plain: 2.5 }],
  doubtful: { from: 0.7, to: 2.5 },
  falseAlarms: { replies: 0.025, others: 0.012 },
};

const FLAGSHIP_PLAN: EnginePlan = {
  shares: [0.15, 0.3, 0.55],
  gates: [{ passes: 0.5 }, { passes: 0.14 }],
  doubtful: { from: -1.5, to: 4 },
  falseAlarms: { replies: 0.015, others: 0.012 },
};

// The encoders have learnt every line already, so their heads need only a sample. Picking by hash keeps it steady.
const ENCODE_ONE_IN = 3;

const lines = readLabelledText("train").map(({ text, signals, divisible }) => ({
  document: new Document(text),
  divisible,
  targets: [signals.length > 0, ...signalNames.map((signal) => signals.includes(signal))].map(Number),
}));

function fitNgramHeads(): PackedHeads {
  const examples = lines.flatMap(({ document, divisible, targets }) =>
    (divisible ? document.sentences : [document]).map(({ text }) => ({ ...ngramFeatures(wordsOf(text)), targets })),
  );
  const shape = { outputs: HEAD_COUNT, denseSize: 0, sparseSize: NGRAM_FEATURE_COUNT };
  return packHeads(trainHeads(examples, { ...shape, learningRate: 3, epochs: 6 }));
}

async function fitEncoderHeads(encoder: RememberingEncoder): Promise<PackedHeads> {
  const sample = lines.filter(({ document }) => parseInt(sha256(document.text).slice(0, 4), 16) % ENCODE_ONE_IN === 0);
  console.log(`Reading ${sample.length} lines with encoder ${encoder.version}.`);
  const examples: TrainingExample[] = [];
  for (const { document, targets } of sample) {
    examples.push({ dense: await encoder.encode(document.text), targets });
  }
  const shape = { outputs: HEAD_COUNT, denseSize: encoder.dimensions, sparseSize: 0 };
  return packHeads(trainHeads(examples, { ...shape, learningRate: 1, epochs: 6, l2: 1e-5 }));
}

function save(name: string, weights: MiniWeights | FlagshipWeights, ...models: { version: string }[]): void {
  const provenance: Provenance = { signals: signalNames, fittedTo: models.map(({ version }) => version) };
  writeFileSync(weightsPath(`${name}.json`), JSON.stringify({ ...provenance, ...weights }));
}

const [phraseNet, small] = [await loadPhraseNet(), await rememberVectors(await loadSignalEncoder("mini"))];
const mini = { ngramHeads: fitNgramHeads(), encoderHeads: await fitEncoderHeads(small) };
const miniStages = [wordStage(mini.ngramHeads, phraseNet), encoderStage(mini.encoderHeads, small)];
save("mini", { ...mini, calibration: await calibrate("Mini", miniStages, MINI_PLAN) }, phraseNet, small);
await small.save();

const large = await rememberVectors(await loadSignalEncoder("flagship"));
const encoderHeads = await fitEncoderHeads(large);
const calibration = await calibrate("Flagship", [...miniStages, encoderStage(encoderHeads, large)], FLAGSHIP_PLAN);
save("flagship", { encoderHeads, calibration }, large);
await Promise.all([small.save(), large.save()]);
