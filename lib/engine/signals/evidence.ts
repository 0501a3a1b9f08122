import type { Reading } from "@/lib/engine/judges";
import { sigmoid } from "@/lib/engine/learning/heads";
import { signalNames } from "@/rulepacks/signals";

/** Head 0 says whether a sentence breaks any rule, and the rest follow `signalNames`. */
export const HEAD_COUNT = 1 + signalNames.length;

/** The heads' logits from each model that has read a text. */
export type Opinions = Float32Array[];

/** Turns opinions into log-odds. Fitted on the calibration text. */
export interface Scale {
  weights: number[];
  bias: number;
}

/** Each signal becomes findings, so a second is reported only when its own head is this sure. */
const SECOND_SIGNAL_P = 0.4;

/** Two values from each model: its any-violation logit, and that of its likeliest signal. */
export function evidence(opinions: Opinions): number[] {
  const values: number[] = [];
  for (const logits of opinions) {
    let highest = logits[1];
    for (let head = 2; head < HEAD_COUNT; head++) highest = Math.max(highest, logits[head]);
    values.push(logits[0], highest);
  }
  return values;
}

export function violationOdds(opinions: Opinions, { weights, bias }: Scale): number {
  return evidence(opinions).reduce((sum, value, index) => sum + value * weights[index], bias);
}

/** The one or two likeliest signals, by the mean of the models' logits. */
export function nameSignals(opinions: Opinions): Reading["signals"] {
  const [first, second] = signalNames
    .map((signal, index) => ({
      signal,
      share: sigmoid(opinions.reduce((sum, logits) => sum + logits[1 + index], 0) / opinions.length),
    }))
    .sort((one, other) => other.share - one.share);
  return [{ signal: first.signal, share: 1 }, ...(second.share >= SECOND_SIGNAL_P ? [second] : [])];
}
