import { trainHeads } from "@/lib/engine/learning/train-heads";
import { evidence, violationOdds, type Opinions, type Scale } from "@/lib/engine/signals/evidence";

/** A line of calibration text. Like a document, it is as likely to be a violation as its worst sentence. */
export interface ScoredPassage {
  violation: boolean;
  sentences: Opinions[];
}

/** A logistic fit to features of each passage's worst sentence, where `weights` say which is the worst. */
function fitWorst(passages: ScoredPassage[], weights: number[], features: (worst: Opinions) => number[]): Scale {
  const odds = (opinions: Opinions): number => violationOdds(opinions, { weights, bias: 0 });
  const examples = passages.map(({ violation, sentences }) => {
    const [worst] = sentences.toSorted((one, other) => odds(other) - odds(one));
    return { dense: features(worst), targets: [Number(violation)] };
  });
  const shape = { outputs: 1, denseSize: examples[0].dense.length, sparseSize: 0 };
  const heads = trainHeads(examples, { ...shape, epochs: 200, l2: 0.01 });
  return { weights: [...heads.weights], bias: heads.biases[0] };
}

/** How much each value of the evidence counts. */
export function fitWeights(passages: ScoredPassage[]): number[] {
  const equal = evidence(passages[0].sentences[0]).map(() => 0.1);
  return fitWorst(passages, equal, evidence).weights;
}

/** Stretches and shifts the weights so that they give true log-odds. */
export function fitScale(passages: ScoredPassage[], weights: number[]): Scale {
  const fit = fitWorst(passages, weights, (worst) => [violationOdds(worst, { weights, bias: 0 })]);
  return { weights: weights.map((weight) => weight * fit.weights[0]), bias: fit.bias };
}
