import type { IncomingMessage } from "node:http";
import { AppError } from "@/lib/platform/errors";

export const MEGABYTE = 1024 * 1024;

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function tooLarge(what: string, maxBytes: number): AppError {
  return new AppError("too_large", `${what} is larger than the limit of ${maxBytes / MEGABYTE} MB.`);
}

/** Is told each chunk's size, and throws to refuse the body. */
export type Hold = (bytes: number) => void;

export function readBody(request: IncomingMessage, maxBytes: number, hold?: Hold): Promise<Buffer> {
  if (Number(request.headers["content-length"]) > maxBytes) throw tooLarge("The request body", maxBytes);
  return new Promise((resolve, reject) => {
    const cutShort = (): void => reject(new AppError("invalid", "The request body was cut short."));
    if (request.destroyed) return cutShort();
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on("data", function keep(chunk: Buffer) {
      try {
        if ((bytes += chunk.length) > maxBytes) throw tooLarge("The request body", maxBytes);
        hold?.(chunk.length);
        chunks.push(chunk);
      } catch (error) {
        // The rest is read and dropped, so that its sender can still be told why.
        request.off("data", keep).resume();
        chunks.length = 0;
        reject(error);
      }
    });
    request.on("end", () => resolve(Buffer.concat(chunks.splice(0))));
    request.on("error", cutShort);
  });
}

export async function readJson(request: IncomingMessage, maxBytes: number, hold?: Hold): Promise<unknown> {
  const bytes = await readBody(request, maxBytes, hold);
  try {
    return bytes.length === 0 ? {} : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new AppError("invalid", `The request body is not ${error instanceof SyntaxError ? "valid JSON" : "UTF-8"}.`);
  }
}
