import { createFirm } from "./firm";
import type { Installation } from "./installation";
import { waitFor } from "./processes";
import { startReceiver } from "./webhook-receiver";

/** A firm that owns one of each thing that a path can name. Needs `ALLOW_PRIVATE_ADDRESSES`. */
export async function createOneOfEverything(installation: Installation) {
  const firm = await createFirm(installation);
  const admin = await firm.addUser("admin");
  async function make(path: string, body?: unknown) {
    const answer = await admin.post(path, body);
    if (answer.status >= 300) throw new Error(`${path} answered ${answer.status}: ${answer.bytes}`);
    return answer.body;
  }
  const form = new FormData();
  form.set("file", new Blob(["This fund offers guaranteed returns."]), "advert.txt");
  const rule = {
    name: "Code word",
    type: "REGEX",
    regex_pattern: "lighthouse",
    action: "flag",
    severity: "do_not_send",
  };

  const { job_id } = await make("/api/v3/content/validate_file", form);
  const { rule_id } = await make("/api/policies/rules", rule);
  const { review_id } = await make("/api/reviews", {
    job_id,
    title: "Advert",
    preparer: "Marketing",
    audience: "Clients",
    first_use_on: "2027-03-01",
  });
  const [{ file_id }] = (await make(`/api/reviews/${review_id}/files`, form)).files;
  const { passage_id } = await make("/api/approved-language", {
    title: "Hours",
    text: "The lobby opens at nine.",
    reason: "Checked.",
  });
  const { backtest_id } = await make("/api/backtests", { rules: [rule] });
  const { hold_id } = await make("/api/records/holds", { name: "Examination" });

  const { import_id } = await make("/api/policies/import/sample");
  const policy = await waitFor("the import", async () => {
    const { body } = await admin.get(`/api/policies/import/${import_id}`);
    return body.status === "pending_review" && body;
  });

  const receiver = await startReceiver();
  const { webhook_id } = await make("/api/webhooks", { url: receiver.url, events: ["import.failed"] });
  const { delivery_id } = await make(`/api/webhooks/${webhook_id}/test`);
  await waitFor(
    "the delivery",
    async () => (await admin.get(`/api/webhooks/${webhook_id}/deliveries`)).body.data[0].attempts,
  );
  receiver.stop();

  // Written directly, because adding a connector signs in to its provider.
  const connector_id = `con_${firm.customerId}`;
  await installation.sql(
    `INSERT INTO "Connector" (id, "customerId", provider, name, location, credentials, schedule) VALUES ($1, $2, 'webdav', 'Policies', '', '', 'manual')`,
    [connector_id, firm.customerId],
  );

  const ids = {
    job_id,
    activity_id: job_id,
    rule_id,
    review_id,
    file_id,
    passage_id,
    backtest_id,
    hold_id,
    import_id,
    document_id: policy.document_id,
    webhook_id,
    delivery_id,
    connector_id,
    api_key_id: firm.keyId,
    user_id: admin.userId,
  };
  return {
    firm,
    admin,
    ids,
    pathFor: (template: string) =>
      template.replace(/\{(\w+)\}/g, (_, name: keyof typeof ids) => {
        if (!ids[name]) throw new Error(`Add a ${name} to createOneOfEverything.`);
        return name === "rule_id" && template.includes("{import_id}") ? policy.rules[0].id : ids[name];
      }),
  };
}
