import { loadAdapterInput, type AdapterInput } from "./adapter";
import { readJudgeWeights } from "./judge-weights";
import { LocalJudge } from "./local-judge";
import { loadReader } from "./reader";

async function loadJudge(adapterInput?: AdapterInput): Promise<LocalJudge> {
  const [reader, weights] = await Promise.all([loadReader(), readJudgeWeights()]);
  return new LocalJudge(reader, weights, adapterInput);
}

/** Needs no download, and leaves adapters aside. */
export function loadMiniJudge(): Promise<LocalJudge> {
  return loadJudge();
}

/** Needs the general encoder for adapters, and rejects when that cannot be had. */
export async function loadFlagshipJudge(): Promise<LocalJudge> {
  return loadJudge(await loadAdapterInput());
}
