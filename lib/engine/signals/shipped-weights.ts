import { readFile } from "node:fs/promises";
import type { PackedHeads } from "@/lib/engine/learning/pack-heads";
import { packagePath } from "@/lib/platform/paths";
import { sha256 } from "@/lib/platform/sha256";
import { signalNames } from "@/rulepacks/signals";
import type { Calibration } from "./cascade";

export interface FlagshipWeights {
  encoderHeads: PackedHeads;
  calibration: Calibration;
}

export interface MiniWeights extends FlagshipWeights {
  ngramHeads: PackedHeads;
}

/** What `npm run train` adds to the weights that it writes. */
export interface Provenance {
  signals: string[];
  /** The versions of the fine-tuned models that they were fitted beside. */
  fittedTo: string[];
}

export function weightsPath(file: string): string {
  return packagePath("rulepacks", "weights", file);
}

export async function readShippedFile(file: string): Promise<{ content: Buffer; version: string }> {
  const content = await readFile(weightsPath(file));
  return { content, version: sha256(content).slice(0, 12) };
}

/** Weights that were fitted to other signals or another model would score wrongly and silently, so they are refused. */
export async function readWeights<Weights>(file: string, fittedTo: string[]): Promise<Weights & { version: string }> {
  const { content, version } = await readShippedFile(file);
  const stored = JSON.parse(content.toString()) as Weights & Provenance;
  if (stored.signals.join() !== signalNames.join() || stored.fittedTo.join() !== fittedTo.join()) {
    throw new Error(`${weightsPath(file)} does not fit the signals or the model beside it. Run \`npm run train\`.`);
  }
  return { ...stored, version };
}
