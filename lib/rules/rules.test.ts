import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { createFirm, type Firm } from "@/tests/support/firm";
import { type Installation, startInstallation } from "@/tests/support/installation";

let installation: Installation;
let firm: Firm;

const RULES = "/api/policies/rules";
const TEXT = "Our helpline opens at nine.";
const shared = { name: "Old name", action: "fix", severity: "send_with_caution" };
const regexRule = { ...shared, type: "REGEX", regex_pattern: "helpline" };

const create = async (rule: object = regexRule) => (await firm.post(RULES, rule)).body.rule_id;
const check = async (text = TEXT, fields = {}) => (await firm.validate(text, fields)).body.result;

beforeAll(async () => {
  installation = await startInstallation();
});
beforeEach(async () => {
  firm = await createFirm(installation);
});
afterAll(() => installation.stop());

test("a new rule has its defaults, and holds for the very next validation of its own firm", async () => {
  expect((await check()).overall_status).toBe("approved");
  const { status, body } = await firm.post(RULES, {
    ...shared,
    type: "REQUIRE_NEAR",
    anchor: "helpline",
    near: ["recorded"],
    suggested_text: " (calls are recorded)",
  });
  expect(status).toBe(201);
  expect(body).toMatchObject({
    source: "custom",
    active: true,
    distance_chars: 100,
    direction: "either",
    case_insensitive: false,
    mode: "document",
    min_hits: 1,
  });
  expect(body.rule_id).toMatch(new RegExp(`^cust_${firm.customerId}_`));
  expect((await firm.get(`${RULES}/${body.rule_id}`)).body).toEqual(body);
  expect(await check()).toMatchObject({
    violations: [{ rule_id: body.rule_id, fix: { action: "insert_after" } }],
    suggested_content_status: "approved",
  });

  const other = await createFirm(installation);
  expect((await other.validate(TEXT)).body.result.overall_status).toBe("approved");
  expect((await other.get(`${RULES}/${body.rule_id}`)).status).toBe(404);
});

test("suggested_text gives a warning when never set, a replacement when set, and a removal when null", async () => {
  const id = await create();
  const actionAfter = async (edit: object) => {
    await firm.patch(`${RULES}/${id}`, edit);
    return (await check()).violations[0].fix.action;
  };
  expect(await actionAfter({ name: "Renamed" })).toBe("warning");
  expect(await actionAfter({ suggested_text: "desk" })).toBe("replace");
  expect(await actionAfter({ fix_note: "Say desk." })).toBe("replace");
  expect(await actionAfter({ suggested_text: null })).toBe("remove");
  expect(await actionAfter({ action: "flag", suggested_text: "desk" })).toBe("warning");
  const { versions } = (await firm.get(`${RULES}/${id}/versions`)).body;
  expect(versions.map(({ version }) => version)).toEqual([6, 5, 4, 3, 2, 1]);
  expect(versions.at(-1)).toMatchObject(regexRule);
});

test("a stale If-Match loses, and racing edits lose nothing", async () => {
  const path = `${RULES}/${await create()}`;
  const etag = (await firm.get(path)).headers.get("etag")!;
  const racing = await Promise.all(["One", "Two"].map((name) => firm.patch(path, { name }, { "if-match": etag })));
  expect(racing.map(({ status }) => status).sort()).toEqual([200, 409]);
  await Promise.all([firm.patch(path, { name: "Three" }), firm.patch(path, { fix_note: "Note" })]);
  expect((await firm.get(path)).body).toMatchObject({ name: "Three", fix_note: "Note", version: 4 });
});

test.each([
  ["regex_pattern", { ...regexRule, regex_pattern: "(" }],
  ["regex_pattern", { ...regexRule, regex_pattern: "a".repeat(513) }],
  ["near.1", { ...shared, type: "REQUIRE_NEAR", anchor: "a", near: ["b", "(?<=c+)d"] }],
  ["keywords", { ...shared, type: "AI_SIGNAL", prompt: "Never discuss lawsuits.", keywords: [] }],
  ["type", { ...shared, type: "LEXICON" }],
  ["name", { ...regexRule, name: "a\0" }],
])("a bad %s gets 400", async (field, rule) => {
  expect(await firm.post(RULES, rule)).toMatchObject({ status: 400, body: { error: expect.stringContaining(field) } });
});

test.each([{}, { prompt: "Other type" }, { type: "AI_SIGNAL" }, { active: false }, { regex_pattern: "[" }])(
  "the edit %j gets 400 and changes nothing",
  async (edit) => {
    const path = `${RULES}/${await create()}`;
    expect((await firm.patch(path, edit)).status).toBe(400);
    expect((await firm.get(path)).body.version).toBe(1);
  },
);

test("rules switch off and on by combined selectors, and an edit leaves them off", async () => {
  const id = await create();
  const selector = { rule_pack_id: "finra_2210", rule_ids: [id, "nope"] };
  const off = (await firm.post(`${RULES}/deactivate`, selector)).body;
  expect(off).toMatchObject({ deactivated_custom_rule_ids: [id], errors: [expect.stringContaining("nope")] });
  expect(off.deactivated_default_rule_ids).toContain("finra_guaranteed_returns");
  expect((await firm.patch(`${RULES}/${id}`, { name: "Renamed" })).body.active).toBe(false);
  expect(
    (await check()).relevant_rule_ids.filter((rule) => [id, ...off.deactivated_default_rule_ids].includes(rule)),
  ).toEqual([]);
  expect((await firm.post(`${RULES}/deactivate`, selector)).body).toMatchObject({
    deactivated_custom_count: 0,
    deactivated_default_count: 0,
  });

  expect((await firm.post(`${RULES}/activate`, selector)).body).toMatchObject({
    activated_custom_count: 1,
    activated_default_count: off.deactivated_default_count,
  });
  expect((await check()).overall_status).toBe("needs_changes");
  expect((await firm.post(`${RULES}/activate`, {})).status).toBe(400);
});

test("a scenario selects every managed rule of its category", async () => {
  await firm.post(`${RULES}/deactivate`, { rule_pack_scenario_id: "Social Media" });
  expect(await check(TEXT, { document_category: "social_media" })).toMatchObject({
    relevant_rule_ids: [],
    overall_status: "needs_changes",
  });
});

test("a rule with categories runs on those alone", async () => {
  await create({ ...regexRule, categories: ["social_media"] });
  expect((await check()).overall_status).toBe("approved");
  expect((await check(TEXT, { document_category: "social_media" })).overall_status).toBe("needs_changes");
});

test("a draft is tried alone, and nothing is saved", async () => {
  const { body } = await firm.post(`${RULES}/test`, { rule: regexRule, content: `${TEXT} Returns are guaranteed.` });
  expect(body.violations).toMatchObject([{ quote: "helpline", char_from: 4, char_to: 12 }]);
  expect((await firm.get(RULES)).body).toEqual({ rules: [], count: 0 });
});

test("the 2,001st active rule is refused, until another is switched off", async () => {
  const first = await create();
  await installation.sql(
    `INSERT INTO "CustomRule" ("customerId", id, definition)
     SELECT "customerId", id || n, definition FROM "CustomRule", generate_series(2, 2000) AS n WHERE "customerId" = $1`,
    [firm.customerId],
  );
  const refusal = { status: 400, body: { error: expect.stringContaining("at most 2000 active") } };
  expect(await firm.post(RULES, regexRule)).toMatchObject(refusal);
  await firm.post(`${RULES}/deactivate`, { rule_ids: [first] });
  expect((await firm.post(RULES, regexRule)).status).toBe(201);
  expect(await firm.post(`${RULES}/activate`, { rule_ids: [first] })).toMatchObject(refusal);
});
