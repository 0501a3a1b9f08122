import { createHash, randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import type { IncomingMessage } from "node:http";
import path from "node:path";
import type { Readable } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import busboy from "busboy";
import { AppError } from "@/lib/platform/errors";
import { type Hold, MEGABYTE, tooLarge } from "./read-body";

export interface UploadedFile {
  path: string;
  filename: string;
  bytes: number;
  sha256: string;
}

interface Form {
  fields: Record<string, string>;
  files: UploadedFile[];
}

async function save(stream: Readable, folder: string, filename: string | undefined): Promise<UploadedFile> {
  const file = path.join(folder, randomUUID());
  const hash = createHash("sha256");
  const output = createWriteStream(file);
  stream.on("data", (chunk: Buffer) => hash.update(chunk));
  await pipeline(stream, output);
  const name = (filename ?? "")
    .replace(/\p{Cc}/gu, "")
    .slice(-255)
    .toWellFormed();
  return { path: file, filename: name || "upload", bytes: output.bytesWritten, sha256: hash.digest("hex") };
}

/** Streams the form's `file` parts into a folder. Everything else stays in memory, and `hold` is told of it. */
export function readMultipart(
  request: IncomingMessage,
  folder: string,
  { maxFileBytes, maxFiles }: { maxFileBytes: number; maxFiles: number },
  hold: Hold,
): Promise<Form> {
  if (Number(request.headers["content-length"]) > maxFileBytes * maxFiles + MEGABYTE)
    throw tooLarge("file", maxFileBytes);
  const malformed = new AppError("invalid", "The request body is not complete multipart/form-data.");
  let parser: busboy.Busboy;
  try {
    // Busboy reports a file that merely reaches its limit.
    const limits = { fileSize: maxFileBytes + 1, files: maxFiles, fields: 30, fieldSize: MEGABYTE };
    parser = busboy({ headers: request.headers, defParamCharset: "utf8", limits });
  } catch {
    throw malformed;
  }
  return new Promise((resolve, reject) => {
    const fields: Record<string, string> = {};
    const saving: Promise<UploadedFile>[] = [];
    let openFiles = 0;
    function refuse(error: unknown): void {
      reject(error);
      request.off("data", holdFields).unpipe(parser).resume();
      setImmediate(() => parser.destroy());
    }
    // As the bytes arrive, because a field that is never finished takes memory too.
    function holdFields(chunk: Buffer): void {
      try {
        if (openFiles === 0) hold(chunk.length);
      } catch (error) {
        refuse(error);
      }
    }
    parser.on("field", (name, value, { valueTruncated }) => {
      if (valueTruncated) refuse(tooLarge(name, MEGABYTE));
      fields[name] = value;
    });
    parser.on("file", (name, stream, { filename }) => {
      if (name !== "file") refuse(new AppError("invalid", `Send the upload in a part named file, not ${name}.`));
      openFiles++;
      stream.on("end", () => openFiles--);
      stream.on("limit", () => refuse(tooLarge("file", maxFileBytes)));
      const saved = save(stream, folder, filename);
      saved.catch((cause: unknown) => refuse(new AppError("unavailable", "The upload could not be saved.", { cause })));
      saving.push(saved);
    });
    parser.on("filesLimit", () => refuse(new AppError("invalid", `file may be sent at most ${maxFiles} time(s).`)));
    parser.on("fieldsLimit", () => refuse(new AppError("invalid", "The form has too many fields.")));
    parser.on("error", () => refuse(malformed));
    parser.on("finish", () => void Promise.all(saving).then((files) => resolve({ fields, files }), reject));
    finished(request).catch(() => refuse(malformed));
    request.on("data", holdFields).pipe(parser);
  });
}
