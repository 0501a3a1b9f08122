import { createHash, createPublicKey, sign } from "node:crypto";
import { PassThrough, Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { promisify } from "node:util";
import ZipStream from "zip-stream";
import { log } from "@/lib/platform/log";
import { MANIFEST, type Manifest, SIGNATURE } from "./manifest";
import { signingKey } from "./signing-key";

type Chunks = AsyncIterable<string | Buffer> | Iterable<string | Buffer>;

/** Resolves once the file has been read into the archive, which happens only as fast as the client downloads. */
export type AddFile = (path: string, chunks: Chunks) => Promise<void>;

export type Contents = Omit<Manifest, "format" | "public_key" | "files">;

/** Each write to the compressor is a trip to another thread, so lines go together. */
const WRITE_BYTES = 256 * 1024;

async function* gathered(chunks: Chunks): AsyncGenerator<Buffer> {
  let waiting: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    waiting.push(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
    if ((size += waiting.at(-1)!.length) < WRITE_BYTES) continue;
    yield Buffer.concat(waiting);
    [waiting, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(waiting);
}

/** A ZIP that ends in a signed list of its files. An error cuts the stream off, so that no partial export verifies. */
export function signedArchive(fill: (add: AddFile) => Promise<Contents>): Readable {
  const zip = new ZipStream({ zlib: { level: 1 } });
  const append = promisify(zip.entry.bind(zip));
  const output = new PassThrough();
  const files: Manifest["files"] = {};
  let reading: Readable | undefined;
  zip.on("error", (error) => output.destroy(error));
  zip.pipe(output);
  output.on("close", () => reading?.destroy());

  const add: AddFile = async (path, chunks) => {
    if (output.destroyed) throw new Error("The download was cancelled.");
    const hash = createHash("sha256");
    async function* hashed(): AsyncGenerator<Buffer> {
      for await (const bytes of gathered(chunks)) {
        hash.update(bytes);
        yield bytes;
      }
    }
    reading = Readable.from(hashed(), { objectMode: false });
    await Promise.all([finished(reading), append(reading, { name: path })]);
    files[path] = hash.digest("hex");
  };

  async function write(): Promise<void> {
    const contents = await fill(add);
    const key = signingKey();
    const public_key = String(createPublicKey(key).export({ format: "pem", type: "spki" }));
    const manifest: Manifest = { format: "clearline-records-1", ...contents, public_key, files };
    const bytes = Buffer.from(JSON.stringify(manifest, null, 2));
    await append(bytes, { name: MANIFEST });
    await append(sign(null, bytes, key), { name: SIGNATURE });
    zip.finalize();
  }

  write().catch((error) => {
    if (!output.destroyed) log.error({ err: error }, "An export of records failed");
    output.destroy(error);
  });
  return output;
}
