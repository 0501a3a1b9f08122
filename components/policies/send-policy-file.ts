import { api, upload } from "@/components/api";
import { type AcceptedImport, MAX_INLINE_BYTES, type PresignedUpload } from "@/lib/imports/schemas";
import { IMPORTS_PATH } from "./paths";

/** Base64 adds a third. */
const MAX_INLINE_FILE_BYTES = MAX_INLINE_BYTES * 0.7;

interface Sending {
  replaces?: string;
  onProgress: (percent: number) => void;
  signal: AbortSignal;
}

function toDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be opened.`));
    reader.readAsDataURL(file);
  });
}

export async function sendPolicyFile(file: File, { replaces, ...options }: Sending): Promise<AcceptedImport> {
  if (file.size === 0) throw new Error(`${file.name} is empty.`);
  const fields = { filename: file.name, replaces_import_id: replaces };
  if (file.size <= MAX_INLINE_FILE_BYTES) {
    const body = JSON.stringify({ ...fields, source: "file", content: await toDataUrl(file) });
    return upload(IMPORTS_PATH, new Blob([body], { type: "application/json" }), options);
  }
  const { import_id, upload_url, required_headers } = await api.post<PresignedUpload>(
    `${IMPORTS_PATH}/presigned_url`,
    { ...fields, content_type: "application/octet-stream" },
    { signal: options.signal },
  );
  // The browser may know this server by another name than its public one.
  const { pathname, search } = new URL(upload_url);
  await upload(pathname + search, file, { ...options, method: "PUT", headers: required_headers });
  for (;;) {
    // Each call waits a few seconds for the scan.
    const started = await api.post<AcceptedImport>(`${IMPORTS_PATH}/start`, { import_id }, { signal: options.signal });
    if (started.status !== "scan_pending") return started;
  }
}
