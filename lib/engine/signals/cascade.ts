import type { Reading, SignalScorer } from "@/lib/engine/judges";
import { pause } from "@/lib/engine/slices";
import { nameSignals, violationOdds, type Opinions, type Scale } from "./evidence";

export type Stage = (text: string) => Opinions | Promise<Opinions>;

export interface Calibration extends Pick<SignalScorer, "threshold" | "doubtful"> {
  /** One for each stage, over the opinions of that stage and those before it. */
  scales: Scale[];
  /** One for each stage but the last. Odds below `clean`, or from `plain` up, are settled there. */
  gates: { clean: number; plain?: number }[];
}

/** Each stage is slower and surer than the one before, and reads only what that one could not settle. */
export function createCascade(version: string, stages: Stage[], calibration: Calibration): SignalScorer {
  const { scales, threshold, doubtful } = calibration;

  async function read(text: string, gates: Calibration["gates"]): Promise<Reading> {
    const opinions: Opinions = [];
    for (let index = 0; ; index++) {
      const latest = await stages[index](text);
      opinions.push(...latest);
      const odds = violationOdds(opinions, scales[index]);
      const gate = gates.at(index);
      if (gate && odds < gate.clean) return { odds, signals: [] };
      if (index === stages.length - 1 || odds >= (gate?.plain ?? Infinity))
        return { odds, signals: nameSignals(latest) };
      await pause();
    }
  }

  return {
    version,
    threshold,
    doubtful,
    read: (text) => read(text, calibration.gates),
    readClosely: (text) => read(text, []),
  };
}
