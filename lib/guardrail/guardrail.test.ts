import { afterAll, beforeAll, expect, test } from "vitest";
import { createFirm, type Firm } from "@/tests/support/firm";
import { type Installation, startInstallation } from "@/tests/support/installation";

let installation: Installation;
let firm: Firm;

const PROMISE = "This fund offers guaranteed returns of 20% a year with zero risk.";
const CLEAN = "Our office opens at nine.";
const rule = { name: "Old name", type: "REGEX", severity: "send_with_caution" };
const guard = async (fields: object, client = firm) =>
  (
    await client.post("/beta/litellm_basic_guardrail_api", {
      input_type: "response",
      images: null,
      tool_calls: null,
      added_later: { a: "\0" },
      ...fields,
    })
  ).body;

beforeAll(async () => {
  installation = await startInstallation();
  firm = await createFirm(installation);
  await firm.post("/api/policies/rules", {
    ...rule,
    action: "fix",
    regex_pattern: "helpline",
    suggested_text: "support desk",
  });
  await firm.post("/api/policies/rules", { ...rule, action: "flag", regex_pattern: "cafeteria" });
});
afterAll(() => installation.stop());

test("checks a locked key's reply as an agent's, and by no other category", async () => {
  await firm.post("/api/policies/rules", {
    ...rule,
    action: "flag",
    regex_pattern: "annex",
    categories: ["retail_communication"],
  });
  const locked = { ...firm, ...(await firm.addKey("read_only")) };
  await installation.sql(`UPDATE "ApiKey" SET "lockedCategory" = 'retail_communication' WHERE "lockedToProfile"`);
  expect(await guard({ texts: ["The annex opens at nine."] }, locked)).toEqual({ action: "NONE" });
});

test("lets an approved reply through, and keeps its record", async () => {
  expect(await guard({ texts: [CLEAN, "", null], litellm_call_id: "call-1" })).toEqual({ action: "NONE" });
  expect(await installation.sql(`SELECT source, category FROM "Validation" WHERE input LIKE '%call-1%'`)).toEqual([
    { source: "guardrail", category: "agent_response" },
  ]);
});

test("lets an approved reply through where fixes cannot be applied", async () => {
  expect(await guard({ texts: [CLEAN], additional_provider_specific_params: { apply_fixes: false } })).toEqual({
    action: "NONE",
  });
});

test("does not judge what the customer wrote", async () => {
  expect(await guard({ input_type: "request", texts: [PROMISE] })).toEqual({ action: "NONE" });
});

test("returns every text, with the fixes that pass", async () => {
  expect(await guard({ texts: [CLEAN, "The helpline opens at nine."] })).toEqual({
    action: "GUARDRAIL_INTERVENED",
    texts: [CLEAN, "The support desk opens at nine."],
  });
});

test.each([
  ["a grave finding", { texts: [CLEAN, PROMISE] }],
  ["a finding with no fix", { texts: ["The helpline is next to the cafeteria."] }],
  [
    "a tool call that carries a promise",
    { tool_calls: [{ function: { arguments: JSON.stringify({ mail: { body: PROMISE } }) } }] },
  ],
  [
    "a tool call that needs a fix",
    { tool_calls: [{ function: { arguments: '{"body":"The helpline opens at nine."}' } }] },
  ],
  ["a card number as a number", { tool_calls: [{ function: { arguments: '{"card":4111111111111111}' } }] }],
  [
    "a reply that needs a fix, where fixes cannot be applied",
    { texts: ["The helpline opens at nine."], additional_provider_specific_params: { apply_fixes: false } },
  ],
  ["an image", { texts: [CLEAN], images: ["data:image/png;base64,AAAA"] }],
])("blocks %s, without quoting it", async (_, fields) => {
  const answer = await guard(fields);
  expect(answer.action).toBe("BLOCKED");
  expect(answer.blocked_reason).not.toMatch(/guaranteed|helpline|Old name/);
});

test("blocks a reply on which a rule could not run", async () => {
  const other = await createFirm(installation);
  await other.post("/api/policies/rules", { ...rule, action: "flag", regex_pattern: String.raw`^(\w+\s?)+;` });
  expect(
    (
      await guard(
        { texts: ["Our office opens at nine on weekdays and at ten on most weekends in the summer, always;"] },
        other,
      )
    ).action,
  ).toBe("BLOCKED");
});
