import { readFile } from "node:fs/promises";
import { LRUCache } from "lru-cache";
import { createSession } from "@/lib/engine/encoder/session";
import { loadOnce } from "@/lib/engine/load-once";
import { pause } from "@/lib/engine/slices";
import { judgeFilePath } from "./judge-weights";

/** Reads a rule and a text together, and gives the log-odds that the text breaks the rule. */
export type CrossEncoder = (prompt: string, text: string) => Promise<number>;

const START_MARK = 1;
const END_MARK = 2;
const PIECE_TOKENS = 96;
const PIECE_OVERLAP_TOKENS = 24;
const REMEMBERED_PROMPTS = 256;
const REMEMBERED_CHARS = 4 << 20;

async function createCrossEncoder(): Promise<CrossEncoder> {
  const [{ Tensor }, { Tokenizer }, vocabulary] = await Promise.all([
    import("onnxruntime-node"),
    import("@huggingface/tokenizers"),
    readFile(judgeFilePath("tokenizer.json"), "utf8"),
  ]);
  const tokenizer = new Tokenizer(JSON.parse(vocabulary), {});
  const session = await createSession(judgeFilePath("cross-encoder.onnx"));
  const remembered = new LRUCache<string, number>({
    maxSize: REMEMBERED_CHARS,
    sizeCalculation: (_, key) => key.length,
  });

  /** A long rule or text is read in overlapping pieces, so that no part of it is cut off. */
  function piecesOf(text: string): number[][] {
    const { ids } = tokenizer.encode(text.trim().replace(/\s+/g, " "), { add_special_tokens: false });
    const pieces = [ids.slice(0, PIECE_TOKENS)];
    for (let to = PIECE_TOKENS; to < ids.length; to += PIECE_TOKENS - PIECE_OVERLAP_TOKENS) {
      const from = Math.min(to - PIECE_OVERLAP_TOKENS, ids.length - PIECE_TOKENS);
      pieces.push(ids.slice(from, from + PIECE_TOKENS));
    }
    return pieces;
  }

  // Not for texts: each is a slice, which would keep its whole document in memory.
  const promptPieces = new LRUCache<string, number[][]>({ max: REMEMBERED_PROMPTS, memoMethod: piecesOf });

  return async (prompt, text) => {
    const key = JSON.stringify([prompt, text]);
    let breach = remembered.get(key);
    if (breach !== undefined) return breach;
    breach = -Infinity;
    const rulePieces = promptPieces.memo(prompt);
    for (const textPiece of piecesOf(text)) {
      for (const rulePiece of rulePieces) {
        await pause();
        // One pair a run: int8 activations are scaled over a batch, so neighbours would move each other's scores.
        const ids = BigInt64Array.from([START_MARK, ...textPiece, END_MARK, ...rulePiece, END_MARK], BigInt);
        const outputs = await session.run({ ids: new Tensor("int64", ids) });
        breach = Math.max(breach, (outputs.breach.data as Float32Array)[0]);
      }
    }
    remembered.set(key, breach);
    return breach;
  };
}

export const loadCrossEncoder = loadOnce(createCrossEncoder);
