export type QueryValues = Record<string, string | number | boolean | null | undefined>;

/** `message` is a sentence to show. `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  readonly body: Record<string, unknown>;

  constructor(
    readonly status: number,
    body: unknown = {},
  ) {
    const fields = (body ?? {}) as Record<string, string | undefined>;
    const fallback = status
      ? `The server answered with status ${status}.`
      : "Clearline cannot be reached. Check your connection.";
    super(fields.detail ?? fields.error ?? fields.message ?? fallback);
    this.body = fields;
  }
}

/** Leaves empty values out. */
export function withQuery(path: string, query: QueryValues = {}): string {
  const entries = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return entries.length
    ? `${path}?${new URLSearchParams(entries.map(([name, value]) => [name, String(value)]))}`
    : path;
}

interface CallOptions {
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

async function send(
  method: string,
  path: string,
  body?: unknown,
  { signal, headers }: CallOptions = {},
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(path, {
    method,
    signal,
    headers: isJson ? { "content-type": "application/json", ...headers } : headers,
    body: isJson ? JSON.stringify(body) : body,
  }).catch((error: unknown) => Promise.reject(signal?.aborted ? error : new ApiError(0)));
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response;
}

function call(method: string) {
  return async <Result = void>(path: string, body?: unknown, options?: CallOptions): Promise<Result> => {
    const text = await (await send(method, path, body, options)).text();
    return text ? JSON.parse(text) : (undefined as Result);
  };
}

export const api = {
  get: <Result>(path: string, query?: QueryValues, signal?: AbortSignal): Promise<Result> =>
    call("GET")<Result>(withQuery(path, query), undefined, { signal }),
  post: call("POST"),
  put: call("PUT"),
  patch: call("PATCH"),
  delete: call("DELETE"),
  blob: async (path: string): Promise<Blob> => (await send("GET", path)).blob(),
};
