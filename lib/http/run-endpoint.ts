import { mkdtemp, rm } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assertRoomToWrite } from "@/lib/platform/disk";
import { authorize } from "./authorize";
import type { Endpoint } from "./define-endpoint";
import { beginCall } from "./load-limit";
import { parseInput } from "./parse-input";
import { MEGABYTE, readJson } from "./read-body";
import { readMultipart, type UploadedFile } from "./read-multipart";
import { Download, Reply } from "./reply";
import { sendDownload, sendJson } from "./send";

export interface Match {
  endpoint: Endpoint;
  params: Record<string, string | undefined>;
  query: Record<string, unknown>;
}

/** Set by the tests, so that a response outside its declaration fails them. */
const checksResponses = process.env.CLEARLINE_CHECK_RESPONSES === "1";

async function respond(endpoint: Endpoint, response: ServerResponse, result: unknown): Promise<void> {
  if (result instanceof Download) return sendDownload(response, result);
  const { body, options } = result instanceof Reply ? result : new Reply(result);
  const status = options.status ?? endpoint.response.status;
  if (checksResponses) {
    const declared = [endpoint.response, ...(endpoint.otherResponses ?? [])].find((one) => one.status === status);
    if (!declared) throw new Error(`${endpoint.path} does not declare status ${status}.`);
    declared.schema?.parse(JSON.parse(JSON.stringify(body)));
  }
  sendJson(response, status, body, options.headers);
}

function bufferedBytes(endpoint: Endpoint, { headers }: IncomingMessage, maxBytes: number): number {
  if (!endpoint.body || endpoint.multipart) return 0;
  return Math.min(Number(headers["content-length"] ?? 0), maxBytes);
}

export async function runEndpoint(match: Match, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { endpoint } = match;
  const actor =
    endpoint.permission === "public" ? undefined : await authorize(request, endpoint.path, endpoint.permission);
  const params = endpoint.params && parseInput(endpoint.params, match.params, "The path");
  const query = endpoint.query && parseInput(endpoint.query, match.query, "The query");
  if (endpoint.method !== "GET") assertRoomToWrite();

  const maxBytes = endpoint.maxBodyBytes ?? MEGABYTE;
  const call = beginCall(actor?.tenant.customerId ?? endpoint.path, bufferedBytes(endpoint, request, maxBytes));
  let uploadFolder: string | undefined;
  try {
    let fields: unknown;
    let files: UploadedFile[] = [];
    if (endpoint.multipart) {
      uploadFolder = await mkdtemp(join(tmpdir(), "clearline-upload-"));
      ({ fields, files } = await readMultipart(request, uploadFolder, endpoint.multipart, call.hold));
    } else if (endpoint.body) {
      fields = await readJson(request, maxBytes, request.headers["content-length"] ? undefined : call.hold);
    }
    const body = endpoint.body && parseInput(endpoint.body, fields, "The request body", endpoint.exactFields);
    const result = await endpoint.handle({ actor, tenant: actor?.tenant, params, query, body, files, request });
    await respond(endpoint, response, result);
  } finally {
    call.end();
    if (uploadFolder) await rm(uploadFolder, { recursive: true, force: true, maxRetries: 2 });
  }
}
