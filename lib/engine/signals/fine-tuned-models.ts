import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { createEncoder, type Encoder } from "@/lib/engine/encoder/encoder";
import { createPhraseNet, type StoredPhraseNet } from "./phrase-net";
import { readShippedFile } from "./shipped-weights";

export interface PhraseNet {
  version: string;
  read(words: string[]): Float32Array;
}

const DIMENSIONS = { mini: 384, flagship: 768 };

export async function loadPhraseNet(): Promise<PhraseNet> {
  const { content, version } = await readShippedFile("phrase-net.json");
  return { version, read: createPhraseNet(JSON.parse(content.toString()) as StoredPhraseNet) };
}

export async function loadSignalEncoder(engine: keyof typeof DIMENSIONS): Promise<Encoder> {
  const [model, tokenizer] = await Promise.all(
    [`${engine}-encoder.onnx.gz`, `${engine}-tokenizer.json`].map(readShippedFile),
  );
  return createEncoder({
    version: `${model.version}.${tokenizer.version}`,
    dimensions: DIMENSIONS[engine],
    // Each chunk is a trip to another thread, so the whole model gets one.
    onnx: await promisify(gunzip)(model.content, { chunkSize: 2 * model.content.length }),
    tokenizer: tokenizer.content.toString(),
  });
}
