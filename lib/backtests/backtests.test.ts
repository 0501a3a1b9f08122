import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { allEvents } from "@/tests/support/events";
import { createFirm, type Firm } from "@/tests/support/firm";
import { type Installation, startInstallation } from "@/tests/support/installation";
import { importText } from "@/tests/support/policies";
import { waitFor } from "@/tests/support/processes";
import { exactRules, helplineRule } from "@/tests/support/reviews";

let installation: Installation;
let firm: Firm;

const BACKTESTS = "/api/backtests";
const store = async (text: string, fields = {}) =>
  (await firm.validate(text, { ...exactRules, ...fields })).body.job_id;

async function backtest(request: object) {
  const { status, body } = await firm.post(BACKTESTS, { model_engine: "anchor_3_0_mini", ...request });
  expect(status).toBe(202);
  return waitFor("the backtest", async () => {
    const run = (await firm.get(`${BACKTESTS}/${body.backtest_id}`)).body;
    return ["completed", "failed"].includes(run.status) && run;
  });
}

beforeAll(async () => {
  installation = await startInstallation();
});
beforeEach(async () => {
  firm = await createFirm(installation);
});
afterAll(() => installation.stop());

test("a draft is run over the firm's own past, and leaves no trace in its records", async () => {
  const jobId = await store("😀 Our helpline opens at nine.");
  await store("The fund gained 9% in 2025. Ring the helpline.");
  await store("The lobby opens at nine.");
  await (await createFirm(installation)).validate("Another helpline.", exactRules);
  const traces = () =>
    installation.sql(
      `SELECT (SELECT count(*) FROM "Validation" WHERE "customerId" = $1) AS validations, (SELECT count(*) FROM ${allEvents} WHERE "customerId" = $1) AS events`,
      [firm.customerId],
    );
  const before = await traces();
  const run = await backtest({ rules: [helplineRule] });
  expect(run).toMatchObject({
    status: "completed",
    checked: 3,
    flagged: 2,
    newly_flagged: 1,
    incomplete: 0,
    rules: [{ name: "Helpline", flagged: 2 }],
  });
  expect(run.matches[1]).toMatchObject({
    job_id: jobId,
    overall_status: "approved",
    before: "😀 Our ",
    quote: "helpline",
    after: " opens at nine.",
  });
  expect(await traces()).toEqual(before);
  expect(await backtest({ rules: [helplineRule], limit: 2 })).toMatchObject({ checked: 2, flagged: 1 });

  await installation.sql(`DELETE FROM "Validation" WHERE id = $1`, [jobId]);
  const path = `${BACKTESTS}/${run.backtest_id}`;
  expect((await firm.get(path)).body.matches).toHaveLength(1);
  await firm.delete(path);
  expect((await firm.get(path)).status).toBe(404);
});

test("each validation counts once, across pages of equal times", async () => {
  await store("The helpline.");
  await installation.sql(
    `INSERT INTO "Validation" SELECT (jsonb_populate_record(one, jsonb_build_object('id', id || copy))).*
     FROM "Validation" one, generate_series(1, 104) copy WHERE "customerId" = $1`,
    [firm.customerId],
  );
  expect(await backtest({ rules: [helplineRule] })).toMatchObject({ checked: 105, flagged: 105 });
});

test("rules that are off run where they would have, and approved language still holds", async () => {
  const { rule_id } = (await firm.post("/api/policies/rules", { ...helplineRule, categories: ["social_media"] })).body;
  const rule_ids = [rule_id, "finra_past_performance_legend"];
  await firm.post("/api/policies/rules/deactivate", { rule_ids });
  await firm.post("/api/approved-language", { title: "Hours", text: "The helpline is free.", reason: "True" });
  await store("Ring the helpline.", { document_category: "social_media" });
  await store("The helpline is free.", { document_category: "social_media" });
  await store("The fund gained 9% in 2025. Ring the helpline.");
  await store("The fund gained 9% in 2025.", { document_metadata: { jurisdictions: ["UK"] } });
  expect((await backtest({ rule_ids })).rules).toMatchObject(rule_ids.map((id) => ({ rule_id: id, flagged: 1 })));
});

test("an import's rules are tried before they are activated", async () => {
  await store("We call it a moonshot.");
  const { import_id, rules } = await importText(
    firm,
    'Employees must never use the word "moonshot" in any communication.',
  );
  expect(await backtest({ import_id })).toMatchObject({ flagged: 1 });
  expect(await backtest({ import_id, rule_ids: [rules[0].id] })).toMatchObject({ flagged: 1 });
  expect((await firm.get("/api/policies/rules")).body.count).toBe(0);
  expect((await (await createFirm(installation)).post(BACKTESTS, { import_id })).status).toBe(403);
});

test.each([
  ["that was reported", undefined],
  ["whose rule did not run", exactRules.validation_scope],
])("personal data %s is masked, even where the rule matches inside it", async (_, validation_scope) => {
  await store("😀 My SSN is 219-09-9999, thanks.", { validation_scope });
  const { matches } = await backtest({ rules: [{ ...helplineRule, regex_pattern: "99" }] });
  expect(matches).toMatchObject([{ quote: "••", after: "••, thanks." }]);
  expect(matches[0].before).not.toMatch(/\d/);
});

test("a rule that cannot finish is reported, not counted as quiet", async () => {
  await store(`${"a".repeat(60)}!`);
  expect(await backtest({ rules: [{ ...helplineRule, regex_pattern: "^(a|aa|a)+$" }] })).toMatchObject({
    flagged: 0,
    incomplete: 1,
  });
});

test("a request with no usable rule is refused", async () => {
  for (const request of [{}, { rule_ids: ["unknown"] }, { rules: [{ ...helplineRule, regex_pattern: "(" }] }])
    expect((await firm.post(BACKTESTS, request)).status).toBe(400);
});
