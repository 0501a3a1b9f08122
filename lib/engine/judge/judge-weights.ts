import { readFile } from "node:fs/promises";
import { packagePath } from "@/lib/platform/paths";
import { sha256 } from "@/lib/platform/sha256";

/** A bar with one rule active, and what each e-fold growth in their number adds. */
export type RisingBar = [alone: number, rise: number];

export interface JudgeWeights {
  /** The screen's score that earns a closer look. */
  lookBar: RisingBar;
  /** The `relevance` that a finding needs. */
  relevanceBar: RisingBar;
  /** The weights of `verdictFeatures`, then a bias that puts the bar for a finding at zero. */
  verdict: number[];
}

export function judgeFilePath(file: string): string {
  return packagePath("rulepacks", "weights", "judge", file);
}

export async function readJudgeFile<Content>(file: string): Promise<Content> {
  return JSON.parse(await readFile(judgeFilePath(file), "utf8")) as Content;
}

/** The file also holds the models' digests, so the version changes with them. */
export async function readJudgeWeights(): Promise<JudgeWeights & { version: string }> {
  const weights = await readJudgeFile<JudgeWeights>("decisions.json");
  return { ...weights, version: sha256(JSON.stringify(weights)).slice(0, 12) };
}
