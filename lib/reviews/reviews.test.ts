import { once } from "node:events";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeAll, expect, test } from "vitest";
import { sha256 } from "@/lib/platform/sha256";
import { allEvents } from "@/tests/support/events";
import { createFirm, type Firm } from "@/tests/support/firm";
import { type Installation, startInstallation } from "@/tests/support/installation";
import { freePort, waitFor } from "@/tests/support/processes";
import { attach, exactRules, helplineRule, particulars, REVIEWS, submit } from "@/tests/support/reviews";

type User = Awaited<ReturnType<Firm["addUser"]>>;

let installation: Installation;
let firm: Firm;
let [author, officer, admin]: User[] = [];
let ruleId: string;

const CLEAN = "The lobby opens at nine.";
const FLAGGED = "Our helpline opens at nine. The helpline shuts at five.";
const approval = { decision: "approved" };
const allRules = { model_engine: "anchor_3_0_mini" };
const reasoned = { ...approval, comment: "Fine" };

const mails: Email[] = [];
let refusals = 0;
const smtp = new SMTPServer({
  disabledCommands: ["STARTTLS", "AUTH"],
  disableReverseLookup: true,
  async onData(stream, _session, done) {
    const mail = await PostalMime.parse(Buffer.concat(await stream.toArray()));
    if (mail.subject?.includes("Mailed") && refusals++ === 0)
      return done(Object.assign(new Error("Try later"), { responseCode: 451 }));
    mails.push(mail);
    done();
  },
});

const eventsOf = (id: string) =>
  installation.sql(`SELECT type, "actorName", details FROM ${allEvents} WHERE "subjectId" = $1 ORDER BY place`, [id]);

beforeAll(async () => {
  const port = await freePort();
  await once(smtp.listen(port, "127.0.0.1"), "listening");
  installation = await startInstallation({
    env: { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: "clearline@example.com" },
  });
  firm = await createFirm(installation);
  [author, officer, admin] = await Promise.all([
    firm.addUser("author"),
    firm.addUser("officer"),
    firm.addUser("admin"),
  ]);
  ruleId = (await firm.post("/api/policies/rules", helplineRule)).body.rule_id;
});
afterAll(async () => {
  await installation.stop();
  smtp.close();
});

test("an approval is bound to the text, the file, the officer and the time, and is final", async () => {
  const bytes = Buffer.from(`\ufeff${CLEAN}`);
  const job = (
    await firm.validateFile("letter.txt", bytes, {
      model_engine: "anchor_3_0_mini",
      validation_scope: JSON.stringify(exactRules.validation_scope),
    })
  ).body;
  const { status, body } = await firm.post(REVIEWS, { job_id: job.job_id, ...particulars });
  const hashes = { text_sha256: sha256(job.extracted_text), file_sha256: sha256(bytes) };
  expect([status, body]).toMatchObject([201, { ...particulars, ...hashes, status: "pending", decision: null }]);
  const path = `${REVIEWS}/${body.review_id}`;
  const [file] = (await attach(firm, path, "source.txt", "Opening hours")).body.files;
  expect((await officer.get(`${path}/files/${file.file_id}`)).body).toBe("Opening hours");
  expect((await firm.post(`${path}/decision`, approval)).status).toBe(403);

  const answers = await Promise.all([
    officer.post(`${path}/decision`, reasoned),
    officer.post(`${path}/decision`, reasoned),
  ]);
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
  const { decision } = (await firm.get(path)).body;
  expect(decision).toMatchObject({ by: "Test officer", self_approved: false });
  const events = await eventsOf(body.review_id);
  expect(events).toMatchObject([
    { type: "review.submitted", details: hashes },
    { type: "review.file_added" },
    {
      type: "review.decided",
      actorName: "Test officer",
      details: {
        ...hashes,
        status: "approved",
        decided_at: decision.at,
        supporting_files_sha256: [sha256("Opening hours")],
      },
    },
  ]);
  expect(JSON.stringify(events)).not.toContain(particulars.title);

  expect((await attach(firm, path, "late.txt", "Late")).status).toBe(409);
  expect((await firm.delete(`${path}/files/${file.file_id}`)).status).toBe(409);
  expect((await firm.post(`${path}/withdraw`)).status).toBe(409);
  expect((await firm.patch(path, { last_use_on: "2027-02-01" })).status).toBe(400);
  expect((await firm.patch(path, { last_use_on: "2027-06-30" })).body).toMatchObject({
    last_use_on: "2027-06-30",
    decision,
  });
});

test("a text that was altered in the database cannot be approved", async () => {
  const { path, body } = await submit(author, CLEAN);
  await installation.sql(`UPDATE "Validation" SET input = replace(input, 'nine', 'ten') WHERE id = $1`, [body.job_id]);
  expect((await officer.post(`${path}/decision`, approval)).status).toBe(409);
});

test("approving over a finding needs a reason, and each rule's dismissals are counted", async () => {
  const [first, second] = [await submit(author, FLAGGED, {}, allRules), await submit(author, FLAGGED)];
  const mark = (path: string, positions: number[], outcome: string | null, reason?: string) =>
    officer.post(`${path}/findings`, { positions, outcome, reason });
  expect((await mark(first.path, [0], "dismissed", " ")).status).toBe(400);
  expect((await mark(first.path, [2], "dismissed", "Fine")).status).toBe(400);
  await mark(first.path, [0, 1], "dismissed", "A name");
  expect((await mark(first.path, [1], null)).body.marked_findings).toMatchObject([
    { position: 0, reason: "A name", by: "Test officer" },
  ]);
  expect(await officer.post(`${first.path}/decision`, approval)).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining("reason") },
  });
  await mark(first.path, [1], "dismissed", "A name");
  expect((await firm.get(`${REVIEWS}/dismissal-rates`)).body.rules).toEqual([]);
  expect((await officer.post(`${first.path}/decision`, approval)).status).toBe(200);

  await mark(second.path, [0], "confirmed");
  expect((await officer.post(`${second.path}/decision`, { decision: "rejected" })).status).toBe(400);
  expect(
    (await officer.post(`${second.path}/decision`, { ...approval, comment: "One reader" })).body.decision.comment,
  ).toBe("One reader");
  expect((await firm.get(`${REVIEWS}/dismissal-rates`)).body.rules).toEqual([
    { rule_id: ruleId, reviewed: 4, dismissed: 2, confirmed: 1, dismissal_rate: 0.5 },
  ]);
  expect((await (await createFirm(installation)).get(`${REVIEWS}/dismissal-rates`)).body.rules).toEqual([]);
});

test("approving over a check that did not run needs a reason", async () => {
  const { path } = await submit(
    author,
    "Наш фонд гарантирует высокий доход каждому клиенту без всякого риска.",
    {},
    allRules,
  );
  expect((await officer.post(`${path}/decision`, approval)).body.error).toContain("did not run");
});

test.each([
  ["a few rules", exactRules],
  ["another country", { ...allRules, document_metadata: { jurisdictions: ["HK"] } }],
  ["one business line", { ...allRules, document_metadata: { business_lines: ["housing"] } }],
])("approving a check that was narrowed to %s needs a reason", async (_, options) => {
  const { path, body } = await submit(author, CLEAN, {}, options);
  expect((await officer.get(`/api/v3/jobs/${body.job_id}/text`)).body.narrowed).toBe(true);
  expect((await officer.post(`${path}/decision`, approval)).body.error).toContain("left out");
  expect((await officer.post(`${path}/decision`, reasoned)).status).toBe(200);
});

test("a check that only added rules is approved without a reason", async () => {
  const { path } = await submit(author, CLEAN, {}, { ...allRules, document_metadata: { jurisdictions: ["US", "UK"] } });
  expect((await officer.post(`${path}/decision`, approval)).status).toBe(200);
});

test("nobody approves their own work unless an admin allows it, and the record then says so", async () => {
  const own = await submit(officer, FLAGGED);
  const { job_id } = (await officer.validate(CLEAN, exactRules)).body;
  const byColleague = `${REVIEWS}/${(await admin.post(REVIEWS, { job_id, ...particulars })).body.review_id}`;
  expect((await officer.post(`${own.path}/decision`, reasoned)).status).toBe(403);
  expect(
    (await officer.post(`${own.path}/findings`, { positions: [0], outcome: "dismissed", reason: "Fine" })).status,
  ).toBe(403);
  expect((await officer.post(`${byColleague}/decision`, approval)).status).toBe(403);

  await admin.patch("/api/firm", { allow_self_approval: true });
  const { body } = await officer.post(`${byColleague}/decision`, reasoned);
  await admin.patch("/api/firm", { allow_self_approval: false });
  expect(body.decision.self_approved).toBe(true);
  expect((await eventsOf(body.review_id)).at(-1)).toMatchObject({ details: { self_approved: true } });
});

test("a resubmission shows what changed, and keeps the supporting files", async () => {
  const first = await submit(author, "Hello 😀\nOur helpline opens at nine.\nBye");
  await attach(author, first.path, "hours.txt", "Nine to five");
  const again = { previous_review_id: first.body.review_id, audience: "Prospects" };
  const second = await submit(author, "Hello 😀\nOur lobby opens at nine.\nBye", again);
  expect(second.body).toMatchObject({ revision: 2, files: [{ filename: "hours.txt" }] });
  expect((await author.get(first.path)).body).toMatchObject({
    status: "withdrawn",
    next_review_id: second.body.review_id,
  });
  const { text, fields } = (await officer.get(`${second.path}/changes`)).body;
  expect(text.filter(({ kind }: { kind: string }) => kind !== "same")).toEqual([
    { kind: "removed", text: "helpline" },
    { kind: "added", text: "lobby" },
  ]);
  expect(fields).toEqual([{ field: "audience", before: "Retail clients", after: "Prospects" }]);
  expect((await submit(author, CLEAN, again)).status).toBe(409);

  expect((await author.delete(`${second.path}/files/${second.body.files[0].file_id}`)).status).toBe(204);
  const [kept] = (await author.get(first.path)).body.files;
  expect((await author.get(`${first.path}/files/${kept.file_id}`)).body).toBe("Nine to five");
});

test("a job is submitted once, with whole particulars and readable files", async () => {
  const { job_id } = (await author.validate(CLEAN, exactRules)).body;
  const send = (fields = {}) => author.post(REVIEWS, { job_id, ...particulars, ...fields });
  for (const fields of [{ title: " " }, { first_use_on: "2027-02-30" }, { last_use_on: "2026-01-01" }])
    expect((await send(fields)).status).toBe(400);
  const [created, repeated] = (await Promise.all([send(), send()])).sort((one, other) => one.status - other.status);
  expect(repeated).toMatchObject({ status: 409, body: { review_id: created.body.review_id } });
  const path = `${REVIEWS}/${created.body.review_id}`;
  expect((await attach(author, path, "data.bin", Buffer.from([0x4d, 0x5a, 0, 1, 2, 0, 0, 0xff]))).status).toBe(422);
  await author.post(`${path}/withdraw`);
  expect((await send()).status).toBe(201);
});

test("the queue is oldest first, counted, paged, masked, and shows an author only their own", async () => {
  const { pending } = (await officer.get(`${REVIEWS}/count`)).body;
  const first = await submit(
    firm,
    "My SSN is 219-09-9999.",
    { title: "Queue 100% 219-09-9999" },
    { model_engine: "anchor_3_0_mini" },
  );
  const second = await submit(author, CLEAN, { title: "Queue 1000" });
  expect((await officer.get(`${REVIEWS}/count`)).body.pending).toBe(pending + 2);
  const list = async (client: User, query: string) =>
    (await client.get(`${REVIEWS}?status=pending&search=${query}`)).body;
  const page = await list(officer, "queue&limit=1");
  expect(page.reviews).toMatchObject([{ review_id: first.body.review_id, title: expect.not.stringContaining("9999") }]);
  const onlySecond = { reviews: [{ review_id: second.body.review_id }], next_cursor: null };
  expect(await list(officer, `queue&cursor=${page.next_cursor}`)).toMatchObject(onlySecond);
  expect((await list(officer, "100%25")).reviews).toHaveLength(1);
  expect(await list(author, "queue")).toMatchObject(onlySecond);
  expect((await author.get(first.path)).status).toBe(404);
  expect((await author.post(REVIEWS, { job_id: first.body.job_id, ...particulars })).status).toBe(404);
});

test("mail tells the officers of a submission and the author of the decision, after a refusal too", async () => {
  const { path, body } = await submit(author, CLEAN, { title: "Mailed\r\nBcc: other@example.com" });
  await officer.post(`${path}/decision`, { decision: "changes_requested", comment: "Private remark" });
  const sent = () => mails.filter(({ text }) => text?.includes(`${installation.url}/reviews/${body.review_id}`));
  await waitFor("three mails", () => sent().length === 3);
  expect(
    sent()
      .map(({ to, subject }) => `${to![0].address} ${subject!.split(":")[0]}`)
      .sort(),
  ).toEqual([`${admin.email} Review needed`, `${author.email} Changes requested`, `${officer.email} Review needed`]);
  expect(sent().flatMap(({ bcc }) => bcc ?? [])).toEqual([]);
  expect(JSON.stringify(sent())).not.toMatch(/lobby|Private remark/);
});
