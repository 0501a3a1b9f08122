import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Encoder } from "@/lib/engine/encoder/encoder";
import { packagePath } from "@/lib/platform/paths";

export interface RememberingEncoder extends Encoder {
  save(): Promise<void>;
}

/** Keeps each text's vector between runs, so that training again encodes only the new lines. */
export async function rememberVectors({ version, dimensions, encode }: Encoder): Promise<RememberingEncoder> {
  const file = packagePath("node_modules", ".cache", "sentence-vectors", version);
  const vectors: Map<string, Float32Array> = await readFile(file).then(deserialize, () => new Map());
  return {
    version,
    dimensions,
    async encode(text) {
      if (!vectors.has(text)) vectors.set(text, await encode(text));
      return vectors.get(text)!;
    },
    async save() {
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, serialize(vectors));
    },
  };
}
