import { afterAll, beforeAll, expect, test } from "vitest";
import { createFirm } from "@/tests/support/firm";
import { type Installation, startInstallation } from "@/tests/support/installation";
import { CARD, idsAt, MINI, settled } from "@/tests/support/records";

let installation: Installation;

beforeAll(async () => {
  installation = await startInstallation();
});
afterAll(() => installation.stop());

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

test("an activity names who checked what, and only the single GET shows detected personal data", async () => {
  const firm = await createFirm(installation);
  const content = `Charge card ${CARD} today.`;
  const { job_id, result } = (await firm.validate(content, MINI)).body;
  const listed = {
    activity_id: job_id,
    job_id,
    source: "api",
    api_key_id: firm.keyId,
    actor: { kind: "key", id: firm.keyId },
    status: "completed",
    overall_status: "do not send",
    rule_ids: expect.arrayContaining(["data_card_number"]),
    units: 1,
    excerpt: "Charge card •••• •••• •••• •••• today.",
  };
  expect((await firm.get("/api/activities")).body).toMatchObject({ data: [listed], meta: { next_cursor: null } });
  await settled(firm);
  expect((await firm.get("/api/activities")).body.data).toMatchObject([listed]);
  expect((await firm.get(`/api/activities/${job_id}`)).body).toMatchObject({ ...listed, content, result });
});

test("personal data is masked when its rules are out of scope or switched off, and is not reported", async () => {
  const firm = await createFirm(installation);
  const content = `Card ${CARD}, account number 48820917734.`;
  const narrowed = await firm.validate(content, { ...MINI, validation_scope: { rule_ids: ["finra_hype_wording"] } });
  await firm.post("/api/policies/rules/deactivate", { rule_pack_id: "personal_data" });
  await firm.validate(content, MINI);
  expect(narrowed.body.result).toMatchObject({ flagged_rules: [], relevant_rule_ids: ["finra_hype_wording"] });
  const listed = { excerpt: "Card •••• •••• •••• ••••, account number ••••.", rule_ids: [] };
  expect((await firm.get("/api/activities")).body.data).toMatchObject([listed, listed]);
  await settled(firm);
  expect((await firm.get("/api/activities")).body.data).toMatchObject([listed, listed]);
});

test("filters and pages give the same answer before and after sealing", async () => {
  const firm = await createFirm(installation);
  const agent = await firm.addKey("read_only");
  const ids: string[] = [];
  for (const [index, client] of [firm, agent, firm, agent, firm, agent].entries()) {
    ids.unshift((await client.validate(index < 3 ? `Card: ${CARD}` : "The lobby opens at nine.", MINI)).body.job_id);
  }
  const expected = {
    "": ids,
    "overall_status=approved": ids.slice(0, 3),
    "rule_id=data_card_number": ids.slice(3),
    [`api_key_id=${agent.keyId}`]: [ids[0], ids[2], ids[4]],
    [`api_key_id=${agent.keyId}&rule_id=data_card_number&overall_status=do not send`]: [ids[4]],
    "model_engine=anchor_3_0_mini": ids,
    "model_engine=anchor_3_0_max": [],
    "overall_status=approved&rule_id=data_card_number": [],
    [`model_engine=anchor_3_0_mini&to=${daysAgo(1)}`]: [],
  };
  for (const wait of [() => {}, () => settled(firm)]) {
    await wait();
    for (const [filter, wanted] of Object.entries(expected)) {
      const found = [];
      for (let cursor = ""; cursor !== null;) {
        const { body } = await firm.get(`/api/activities?${filter}&limit=2&cursor=${cursor}`);
        found.push(...body.data.map(({ job_id }: { job_id: string }) => job_id));
        cursor = body.meta.next_cursor;
      }
      expect(found, filter).toEqual(wanted);
    }
  }
});

test("a read-only key sees only its own activity, and another firm sees none", async () => {
  const firm = await createFirm(installation);
  const agent = await firm.addKey("read_only");
  const theirs = (await firm.validate("The lobby opens at nine.", MINI)).body.job_id;
  const own = (await agent.validate("The lobby closes at five.", MINI)).body.job_id;
  await settled(firm);
  expect(await idsAt(agent, "/api/activities")).toEqual([own]);
  expect(await idsAt(agent, `/api/activities?api_key_id=${firm.keyId}`)).toEqual([]);
  expect((await agent.get("/api/activities/overview")).body.actors).toMatchObject([{ id: agent.keyId }]);
  const other = await createFirm(installation);
  expect(await idsAt(other, `/api/activities?api_key_id=${firm.keyId}`)).toEqual([]);
  for (const client of [agent, other]) expect((await client.get(`/api/activities/${theirs}`)).status).toBe(404);
});

test("any range of 30 days is taken, and anything else is refused by name", async () => {
  const firm = await createFirm(installation);
  const { job_id } = (await firm.validate("The lobby opens at nine.", MINI)).body;
  await installation.sql(`UPDATE "Validation" SET "createdAt" = '2020-03-31T22:00Z' WHERE id = $1`, [job_id]);
  expect(await idsAt(firm, `/api/activities?from=${daysAgo(30)}`)).toEqual([]);
  for (const range of ["from=2020-03-01&to=2020-03-31", "to=2020-04-01T00:00:00+02:00", "to=2020-03-31T22:00:00"])
    expect(await idsAt(firm, `/api/activities?${range}`), range).toEqual([job_id]);
  expect(await idsAt(firm, "/api/activities?to=2020-03-31T23:59:00+02:00")).toEqual([]);
  for (const [query, cause] of Object.entries({
    "from=2020-03-01T00:00:00Z&to=2020-03-31T00:00:01Z": "over 30 days",
    [`from=${daysAgo(31)}`]: "over 30 days",
    "from=2020-03-02&to=2020-03-01": "from is later",
    "from=2020-02-30": "from",
    "limit=201": "limit",
    "cursor=nonsense": "cursor",
    "overall_status=fine": "overall_status",
  })) {
    const refusal = { status: 400, body: { error: expect.stringContaining(cause) } };
    expect(await firm.get(`/api/activities?${query}`), query).toMatchObject(refusal);
  }
});

test("the overview counts each validation once, queued or not", async () => {
  const firm = await createFirm(installation);
  await firm.validate("The lobby opens at nine.", MINI);
  await firm.validate(`Card: ${CARD}`, MINI);
  const { job_id } = (await firm.validate(`Card: ${CARD}`, { ...MINI, mode: "async" })).body;
  await expect.poll(async () => (await firm.get(`/api/v3/jobs/${job_id}`)).body.status).toBe("completed");
  await settled(firm);
  const { days, rules, actors } = (await firm.get("/api/activities/overview?days=7")).body;
  const total = (verdict: string) =>
    days.reduce((sum: number, day: { verdicts: Record<string, number> }) => sum + day.verdicts[verdict], 0);
  expect([days.length, total("approved"), total("do not send")]).toEqual([7, 1, 2]);
  expect(rules).toContainEqual({ rule_id: "data_card_number", name: "Payment card number", validations: 2 });
  expect(actors).toMatchObject([{ id: firm.keyId, validations: 3, units: 3 }]);
  expect(await idsAt(firm, `/api/activities?api_key_id=${firm.keyId}`)).toHaveLength(3);
});
