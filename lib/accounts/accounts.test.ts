import { TOTP } from "otpauth";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clientOf, createFirm, PASSWORD, signIn } from "@/tests/support/firm";
import { type Installation, startInstallation } from "@/tests/support/installation";
import { allEvents } from "@/tests/support/events";
import { helplineRule } from "@/tests/support/reviews";

let installation: Installation;
let url: string;

const NEW_PASSWORD = "another long password";
const withKey = (key: string) => clientOf(url, { "x-api-key": key });
const tokenOf = (text: string) => /\?token=([\w-]+)/.exec(text)![1];
const join = (link: string) => clientOf(url).post("/api/join", { token: tokenOf(link), password: NEW_PASSWORD });
const newAdmin = async () => (await createFirm(installation)).addUser("admin");
const cli = async (...args: string[]) => JSON.parse((await installation.cli(...args, "--json")).stdout);

beforeAll(async () => {
  installation = await startInstallation();
  url = installation.url;
  const setup = {
    firm_name: "First firm",
    name: "First admin",
    email: "Admin@Example.com ",
    password: PASSWORD,
    jurisdictions: ["UK"],
    business_lines: ["lending"],
  };
  const send = (token: string) => clientOf(url).post("/api/setup", { ...setup, token });
  firstRun.keyBeforeFirm = await installation.cli("keys", "create");
  firstRun.guessed = await send("guess");
  firstRun.raced = await Promise.all([1, 2].map(() => send(tokenOf(installation.output))));
});
afterAll(() => installation.stop());

const firstRun = {} as {
  keyBeforeFirm: { stderr: string };
  guessed: { status: number };
  raced: { status: number; body: { api_key: string } }[];
};

test("the printed link creates the admin, the firm and a key, once", async () => {
  expect([firstRun.guessed, ...firstRun.raced].map(({ status }) => status).sort()).toEqual([201, 410, 410]);
  const { api_key } = firstRun.raced.find(({ status }) => status === 201)!.body;
  expect((await withKey(api_key).get("/api/firm")).body).toMatchObject({
    name: "First firm",
    jurisdictions: ["UK"],
    rate_limit: 10,
  });
  expect((await (await signIn(url, "admin@example.com")).get("/api/account")).body).toMatchObject({ role: "admin" });
  expect((await clientOf(url).get("/api/setup")).body.needs_setup).toBe(false);
});

test("before set-up, the operator is told to create a firm", () => {
  expect(firstRun.keyBeforeFirm.stderr).toContain("There is no firm yet");
});

test("the operator need not name the only firm", async () => {
  expect((await cli("customers", "update", "--rate-limit", "20")).rate_limit).toBe(20);
  expect((await withKey((await cli("keys", "create")).api_key).get("/api/firm")).body.name).toBe("First firm");
});

describe("a key", () => {
  test("is stored only as a hash, and stops at once when revoked", async () => {
    const admin = await newAdmin();
    const { body } = await admin.post("/api/keys", { name: "Agent", scope: "read_only" });
    expect(body.locked_to_profile).toBe(true);
    expect(
      JSON.stringify(
        await installation.sql(`SELECT k::text FROM "ApiKey" k UNION ALL SELECT events::text FROM ${allEvents}`),
      ),
    ).not.toContain(body.api_key);
    expect((await withKey(body.api_key).get("/api/firm")).status).toBe(200);
    expect((await admin.delete(`/api/keys/${body.api_key_id}`)).body.last_used_at).not.toBeNull();
    expect(await withKey(body.api_key).get("/api/firm")).toMatchObject({
      status: 403,
      body: { message: expect.stringContaining("revoked") },
    });
  });

  test("that is locked to a category always runs its rules, managed and custom", async () => {
    const firm = await createFirm(installation);
    const admin = await firm.addUser("admin");
    await firm.post("/api/policies/rules", { ...helplineRule, categories: ["retail_communication"] });
    const { api_key, api_key_id } = (await admin.post("/api/keys", { name: "Agent", scope: "read_only" })).body;
    const check = async (key: string, document_category: string) => {
      const request = { content: "Ring the helpline.", model_engine: "anchor_3_0_mini", document_category };
      const { result, warnings } = (await withKey(key).post("/api/v3/content/validate", request)).body;
      return { ids: result.relevant_rule_ids, status: result.overall_status, warnings };
    };
    const retail = await check(firm.apiKey, "retail_communication");
    expect((await check(api_key, "internal_chat")).status).toBe("approved");
    await admin.patch(`/api/keys/${api_key_id}`, { locked_category: "retail_communication" });
    expect(await check(api_key, "internal_chat")).toEqual({
      ids: expect.arrayContaining(retail.ids),
      status: "needs_changes",
      warnings: [expect.stringContaining("locked to retail_communication")],
    });

    await admin.patch(`/api/keys/${api_key_id}`, { locked_category: "agent_response" });
    const agent = await check(firm.apiKey, "agent_response");
    expect(await check(api_key, "agent_response")).toEqual(agent);
    expect((await check(api_key, "internal_chat")).ids).toEqual(expect.arrayContaining(agent.ids));
    await admin.patch(`/api/keys/${api_key_id}`, { locked_to_profile: false });
    expect(await check(api_key, "internal_chat")).toEqual(await check(firm.apiKey, "internal_chat"));
  });

  test("stops when it expires", async () => {
    const firm = await createFirm(installation);
    await installation.sql(`UPDATE "ApiKey" SET "expiresAt" = now() - interval '1 second' WHERE id = $1`, [firm.keyId]);
    expect((await firm.get("/api/firm")).status).toBe(403);
  });

  test("shares its firm's rate limit with the firm's other keys, and with nobody else", async () => {
    const firm = await createFirm(installation, { rateLimit: 1 });
    const [second, admin] = [await firm.addKey("read_only"), await firm.addUser("admin")];
    const answers = await Promise.all(
      Array.from({ length: 60 }, (_, index) => (index % 2 ? firm : second).get("/api/firm")),
    );
    const refused = answers.filter(({ status }) => status === 429);
    expect(60 - refused.length).toBeGreaterThanOrEqual(5);
    expect(refused.length).toBeGreaterThan(40);
    expect([refused[0].headers.get("retry-after"), refused[0].body]).toEqual(["1", { message: expect.any(String) }]);
    expect((await admin.get("/api/firm")).status).toBe(200);
    await expect.poll(async () => (await firm.get("/api/firm")).status).toBe(200);
  });
});

describe("a session", () => {
  test("cannot write from another site", async () => {
    const admin = await newAdmin();
    for (const forged of [{ origin: "https://example.org" }, { origin: "" }, { "sec-fetch-site": "same-site" }]) {
      expect((await admin.patch("/api/firm", { envelope: "flat" }, forged)).status).toBe(403);
    }
    expect((await admin.patch("/api/firm", { envelope: "flat" })).status).toBe(200);
    expect((await admin.validate("The lobby opens at nine.")).body.status).toBe("done");
  });

  test("ends with a sign-out, and with a new password", async () => {
    const admin = await newAdmin();
    const { csrfToken } = (await admin.get("/api/auth/csrf")).body;
    await admin.post("/api/auth/signout", `csrfToken=${csrfToken}&json=true`);
    expect((await admin.get("/api/account")).status).toBe(403);

    const again = await signIn(url, admin.email);
    expect(
      (await again.post("/api/account/password", { current_password: "wrong", password: NEW_PASSWORD })).status,
    ).toBe(400);
    expect(
      (await again.post("/api/account/password", { current_password: PASSWORD, password: NEW_PASSWORD })).status,
    ).toBe(204);
    expect((await again.get("/api/account")).status).toBe(403);
    expect((await signIn(url, admin.email)).error).toBe("wrong_password");
  });

  test("is refused after ten guesses, until the operator resets the password", async () => {
    const { email } = await newAdmin();
    await Promise.all(Array.from({ length: 10 }, () => signIn(url, email, "a wrong guess")));
    expect((await signIn(url, email)).error).toBe("throttled");
    await join((await cli("users", "reset-password", "--email", email)).link);
    expect((await signIn(url, email, NEW_PASSWORD)).error).toBeNull();
  });

  test("needs a fresh code once two-step sign-in is on", async () => {
    const admin = await newAdmin();
    const totp = new TOTP({
      secret: (await admin.post("/api/account/totp", { current_password: PASSWORD })).body.secret,
    });
    const [code, nextCode] = [totp.generate(), totp.generate({ timestamp: Date.now() + 30_000 })];
    expect((await admin.post("/api/account/totp/enable", { code })).status).toBe(204);
    expect((await signIn(url, admin.email)).error).toBe("code_required");
    expect((await signIn(url, admin.email, PASSWORD, code)).error).toBe("wrong_code");
    expect((await signIn(url, admin.email, PASSWORD, nextCode)).error).toBeNull();
  });
});

describe("the team", () => {
  test("gains a user by a link that works once, and loses them at once", async () => {
    const admin = await newAdmin();
    const invite = { name: "New author", email: "author@example.com", role: "author" };
    const { link, user_id } = (await admin.post("/api/users", invite)).body;
    expect([(await join(link)).status, (await join(link)).status]).toEqual([200, 410]);
    expect((await admin.post("/api/users", invite)).status).toBe(409);
    const author = await signIn(url, invite.email, NEW_PASSWORD);
    const { job_id } = (await author.validate("The lobby opens at nine.")).body;

    expect((await admin.delete(`/api/users/${user_id}`)).status).toBe(204);
    expect((await author.get("/api/account")).status).toBe(403);
    expect(await installation.sql(`SELECT "actorName" FROM ${allEvents} WHERE "subjectId" = $1`, [job_id])).toEqual([
      { actorName: "New author" },
    ]);
    expect((await admin.post("/api/users", invite)).status).toBe(201);
  });

  test("keeps an admin who can sign in, even when two remove each other", async () => {
    const firm = await createFirm(installation);
    const first = await firm.addUser("admin");
    await first.post("/api/users", { name: "Invited", email: "invited@example.com", role: "admin" });
    expect((await first.patch(`/api/users/${first.userId}`, { role: "officer" })).status).toBe(409);
    const second = await firm.addUser("admin");
    const answers = await Promise.all([
      first.delete(`/api/users/${second.userId}`),
      second.delete(`/api/users/${first.userId}`),
    ]);
    expect(answers.filter(({ status }) => status === 204)).toHaveLength(1);
  });
});

test("the operator adds a firm, a key and a user, and suspends the firm", async () => {
  const { customer_id, api_key } = await cli("customers", "create", "--name", "Second firm", "--rate-limit", "0");
  expect((await withKey(api_key).get("/api/firm")).body).toMatchObject({
    customer_id,
    rate_limit: 0,
    jurisdictions: ["US"],
  });
  const readOnly = withKey((await cli("keys", "create", "--customer", customer_id, "--read-only")).api_key);
  expect(
    (await readOnly.post("/api/policies/rules/deactivate", { rule_pack_id: "finra_2210" })).body.message,
  ).toContain("read-only");
  expect(
    (await join((await cli("users", "invite", "--customer", customer_id, "--email", "second@example.com")).link))
      .status,
  ).toBe(200);
  await cli("customers", "update", "--customer", customer_id, "--no-active");
  expect((await withKey(api_key).get("/api/firm")).status).toBe(403);
  for (const unclear of [["--customer", "nope"], []])
    expect(await installation.cli("keys", "create", ...unclear)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--customer"),
    });
});
