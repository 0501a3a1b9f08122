import type { Endpoint } from "@/lib/http/define-endpoint";
import type { Installation } from "@/tests/support/installation";
import { createOneOfEverything } from "@/tests/support/one-of-everything";

type Values = Record<string, string>;

export interface SeededFirm {
  /** Those of a signed-in admin. */
  headers: Values;
  /** Real ids for an endpoint, by Schemathesis's names for its parameters. */
  parametersFor(endpoint: Endpoint): Values;
}

/** The fields of a body that name something stored. */
export function bodyIdsOf({ example = {} }: Endpoint): string[] {
  return Object.keys(example).filter((name) => name === "job_id" || name === "import_id");
}

export async function seedFirm(installation: Installation, notionCredentials: object): Promise<SeededFirm> {
  const { firm, admin, ids, pathFor } = await createOneOfEverything(installation);
  const connector = { provider: "notion", name: "Wiki", credentials: notionCredentials };
  ids.connector_id = (await admin.post("/api/connectors", connector)).body.connector_id;
  // The admin submitted the review, and could otherwise not decide it.
  await installation.sql(`UPDATE "Customer" SET "allowSelfApproval" = true WHERE id = $1`, [firm.customerId]);
  // Not the admin, whose session the fuzzer would end.
  ids.user_id = (
    await admin.post("/api/users", { email: `${firm.customerId}@example.com`, name: "Ana", role: "author" })
  ).body.user_id;
  const { upload_url, import_id } = (
    await admin.post("/api/policies/import/presigned_url", { filename: "manual.txt", content_type: "text/plain" })
  ).body;
  const upload = new URL(upload_url);

  return {
    headers: admin.headers,
    parametersFor(endpoint) {
      const isUpload = endpoint.path.includes("{upload_id}");
      const segments = (isUpload ? upload.pathname : pathFor(endpoint.path)).split("/");
      return Object.fromEntries([
        ...endpoint.path
          .split("/")
          .flatMap((part, index) => (part.startsWith("{") ? [[`path.${part.slice(1, -1)}`, segments[index]]] : [])),
        ...(isUpload ? [...upload.searchParams].map(([name, value]) => [`query.${name}`, value]) : []),
        ...bodyIdsOf(endpoint).map((name) => [`body.${name}`, name === "job_id" ? ids.job_id : import_id]),
      ]);
    },
  };
}
