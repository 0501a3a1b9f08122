import { LRUCache } from "lru-cache";
import { toUnitLength } from "@/lib/engine/learning/vectors";
import { createSession } from "./session";

export interface Encoder {
  version: string;
  dimensions: number;
  /** The mean of the token vectors, at unit length. It depends on this text alone, and is shared: treat it as read-only. */
  encode(text: string): Promise<Float32Array>;
}

export interface EncoderModel {
  version: string;
  dimensions: number;
  onnx: Uint8Array;
  /** The content of `tokenizer.json`. */
  tokenizer: string;
}

const WINDOW_TOKENS = 126;
const WINDOW_OVERLAP_TOKENS = 24;
const REMEMBERED_TEXTS = 512;

function unitMean(rows: Float32Array[], dimensions: number): Float32Array {
  const sum = new Float32Array(dimensions);
  for (const values of rows) {
    for (let row = 0; row < values.length; row += dimensions) {
      for (let index = 0; index < dimensions; index++) sum[index] += values[row + index];
    }
  }
  return toUnitLength(sum);
}

/** Runs a BERT-shaped ONNX model on the calling thread. */
export async function createEncoder(model: EncoderModel): Promise<Encoder> {
  const [{ Tensor }, { Tokenizer }] = await Promise.all([
    import("onnxruntime-node"),
    import("@huggingface/tokenizers"),
  ]);
  const { dimensions } = model;
  const tokenizer = new Tokenizer(JSON.parse(model.tokenizer), {});
  const [startMark, endMark] = tokenizer.encode("").ids;
  const session = await createSession(model.onnx);
  const remembered = new LRUCache<string, Float32Array>({ max: REMEMBERED_TEXTS });

  // One text a run: int8 activations are scaled over the whole batch, so neighbours would move each other's scores.
  async function runWindow(tokenIds: number[]): Promise<Float32Array> {
    const ids = BigInt64Array.from([startMark, ...tokenIds, endMark], BigInt);
    const inputs: Record<string, BigInt64Array> = {
      input_ids: ids,
      attention_mask: new BigInt64Array(ids.length).fill(1n),
      token_type_ids: new BigInt64Array(ids.length),
    };
    const feeds = session.inputNames.map((name) => [name, new Tensor("int64", inputs[name], [1, ids.length])]);
    const outputs = await session.run(Object.fromEntries(feeds));
    return outputs.last_hidden_state.data as Float32Array;
  }

  async function encodeWindows(text: string): Promise<Float32Array> {
    const { ids } = tokenizer.encode(text, { add_special_tokens: false });
    const windows: Float32Array[] = [];
    for (let from = 0; ; from += WINDOW_TOKENS - WINDOW_OVERLAP_TOKENS) {
      windows.push(await runWindow(ids.slice(from, from + WINDOW_TOKENS)));
      if (from + WINDOW_TOKENS >= ids.length) return unitMean(windows, dimensions);
    }
  }

  async function encode(text: string): Promise<Float32Array> {
    const vector = remembered.get(text) ?? (await encodeWindows(text));
    remembered.set(text, vector);
    return vector;
  }

  return { version: model.version, dimensions, encode };
}
