import { readFile } from "node:fs/promises";
import { createEncoder, type Encoder } from "@/lib/engine/encoder/encoder";
import { dot } from "@/lib/engine/learning/vectors";
import { loadOnce } from "@/lib/engine/load-once";
import { pause } from "@/lib/engine/slices";
import type { JudgedLogic } from "@/lib/engine/types";
import { judgeFilePath, readJudgeFile } from "./judge-weights";

export interface TextReading {
  /** Lower-case words, each with a space before it. */
  spacedWords: string;
  vector: Float32Array;
  /** How much the text sounds like a breach of any rule. */
  suspicion: number;
}

export interface RuleReading {
  /** Points to where this rule's breaches are expected to lie. */
  vector: Float32Array;
  spacedKeywords: string[];
  violating: Float32Array[];
  compliant: Float32Array[];
}

export type RuleWords = Pick<JudgedLogic, "prompt" | "keywords" | "examples">;

/** More would drown the prompt. The rest still count where a text holds them. */
const KEYWORDS_IN_VECTOR = 8;

function spaced(text: string): string {
  return ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")}`;
}

/** Has the screen turn texts and rules into vectors, each apart from the other, so that one reading serves every pair. */
export class Reader {
  constructor(
    private readonly screen: Encoder,
    private readonly suspicion: number[],
  ) {}

  async readText(text: string): Promise<TextReading> {
    const vector = await this.vectorOf(text);
    return { spacedWords: spaced(text), vector, suspicion: dot(vector, this.suspicion) };
  }

  async readRule({ prompt, keywords, examples }: RuleWords): Promise<RuleReading> {
    return {
      vector: await this.vectorOf(`${prompt} ${keywords.slice(0, KEYWORDS_IN_VECTOR).join(", ")}`),
      spacedKeywords: keywords.map(spaced).filter((keyword) => keyword !== " "),
      violating: await this.vectorsOf(examples?.violating),
      compliant: await this.vectorsOf(examples?.compliant),
    };
  }

  private async vectorOf(text: string): Promise<Float32Array> {
    await pause();
    return this.screen.encode(text);
  }

  private async vectorsOf(texts: string[] = []): Promise<Float32Array[]> {
    const vectors = [];
    for (const text of texts) vectors.push(await this.vectorOf(text));
    return vectors;
  }
}

export const loadReader = loadOnce(async (): Promise<Reader> => {
  const [onnx, tokenizer, suspicion] = await Promise.all([
    readFile(judgeFilePath("screen.onnx")),
    readFile(judgeFilePath("screen-tokenizer.json"), "utf8"),
    readJudgeFile<number[]>("suspicion.json"),
  ]);
  return new Reader(
    await createEncoder({ version: "screen", dimensions: suspicion.length, onnx, tokenizer }),
    suspicion,
  );
});
