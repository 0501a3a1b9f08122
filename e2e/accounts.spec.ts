import { exec } from "node:child_process";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { TOTP } from "otpauth";
import { clientOf, PASSWORD } from "@/tests/support/firm";
import { freePort } from "@/tests/support/processes";
import { test as base, expect, expectAccessible } from "./support/fixtures";
import { startIdentityProvider } from "./support/identity-provider";

// Settings of its own also give this file a new installation, which the first test sets up.
const test = base.extend({
  settings: [
    async ({}, use) => {
      const PORT = String(await freePort());
      const provider = await startIdentityProvider(`http://127.0.0.1:${PORT}`);
      await use({ PORT, ...provider.env });
      provider.stop();
    },
    { scope: "worker" },
  ],
});

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const codeIn = (page: Page, name: string) => page.getByRole("figure", { name }).locator("pre").innerText();

async function runCommand(command: string, env = {}) {
  const { stdout } = await promisify(exec)(command, { env: { ...process.env, no_proxy: "127.0.0.1", ...env } });
  return JSON.parse(stdout);
}

async function enterPassword(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

async function signOut(page: Page) {
  await button(page, /^Account/).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await page.waitForURL("/sign-in");
}

async function act(page: Page, on: string, action: string) {
  await button(page, `Actions for ${on}`).click();
  await page.getByRole("menuitem", { name: action }).click();
}

test("the printed link sets up a firm, once, and its first command works", async ({ page, installation }) => {
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "Clearline is not set up yet" })).toBeVisible();
  const [link] = installation.output.match(/http\S+\/setup\?token=\S+/)!;
  await page.goto(link);
  await page.getByLabel("Firm name").fill("Example Capital");
  await page.getByLabel("Your name").fill("First admin");
  await page.getByLabel("Email").fill("first@example.com");
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create the firm").click();
  await expect(page.getByText("Choose at least one business line.")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Broker-dealer").check();
  await button(page, "Create the firm").click();

  expect((await runCommand(await codeIn(page, "Try it"))).result.overall_status).toBe("do not send");
  await page.getByRole("link", { name: "Open the validator" }).click();
  await expect(button(page, "Business line Broker-dealer")).toBeVisible();
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "Clearline is already set up" })).toBeVisible();
});

test("sign-in returns to the page asked for, and asks for a code once two-step is on", async ({ page, firm }) => {
  const { email } = await firm.addUser("officer");
  await page.goto("/settings?tab=account");
  await enterPassword(page, email, "not the password");
  await expect(page.getByText("That email and password do not match.")).toBeVisible();
  await expectAccessible(page);
  await enterPassword(page, email);
  await page.waitForURL("/settings?tab=account");

  await button(page, "Set up").click();
  await page.getByLabel("Your password").fill(PASSWORD);
  await button(page, "Continue").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(page);
  const app = new TOTP({ secret: await codeIn(page, "Or type this key") });
  const firstCode = app.generate();
  await page.getByLabel("Six-digit code").fill(firstCode);
  await button(page, "Turn on").click();
  await expect(button(page, "Turn off")).toBeVisible();

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("a newer and longer password");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is changed.")).toBeVisible();

  await page.goto("/sign-in?next=//localhost/elsewhere");
  await enterPassword(page, email, "a newer and longer password");
  await page.getByLabel("Six-digit code").fill(firstCode);
  await button(page, "Sign in").click();
  await expect(page.getByText("That code is wrong or has been used.")).toBeVisible();
  await page.getByLabel("Six-digit code").fill(app.generate({ timestamp: Date.now() + 30_000 }));
  await button(page, "Sign in").click();
  await page.waitForURL("/validator");
});

test("single sign-on admits someone who was invited, and nobody else", async ({ page, context, firm }) => {
  const admin = await firm.addUser("admin");
  await admin.post("/api/users", { name: "Invited officer", email: "invited@example.com", role: "officer" });
  async function logIn(email: string) {
    await context.clearCookies();
    await page.goto("/settings?tab=account");
    await button(page, "Continue with Example ID").click();
    await page.getByLabel("Work email").fill(email);
    await button(page, "Log in").click();
  }
  await logIn("stranger@example.com");
  await expect(page.getByText("That account has not been invited.")).toBeVisible();
  await logIn("invited@example.com");
  await expect(page.getByText("You use single sign-on")).toBeVisible();
  await expect(button(page, /Invited officer/)).toBeVisible();
  await signOut(page);
});

test("an invited author sees only their pages, and is out as soon as they are removed", async ({
  page,
  signInAs,
  browser,
  baseURL,
}) => {
  await signInAs("admin");
  await page.goto("/settings?tab=team");
  await button(page, "Invite").click();
  await page.getByRole("dialog").getByLabel("Name").fill("<b>New author");
  await page.getByLabel("Email").fill("new-author@example.com");
  await button(page, "Create invitation").click();
  const link = await codeIn(page, "Invitation link");
  await button(page, "Done").click();
  await expectAccessible(page);

  const theirs = await browser.newPage({ baseURL });
  await theirs.goto(link);
  await theirs.getByLabel("New password").fill(PASSWORD);
  await button(theirs, "Save and sign in").click();
  await expect(theirs.getByRole("link", { name: "Validator" })).toBeVisible();
  await expect(theirs.getByRole("link", { name: /API keys|Records|Webhooks/ })).toHaveCount(0);
  await theirs.setViewportSize({ width: 390, height: 844 });
  await theirs.goto("/keys");
  await expect(theirs.getByText("Your role cannot open this page")).toBeVisible();
  await button(theirs, "Open navigation").click();
  await theirs.getByRole("link", { name: "Settings" }).click();
  await expect(theirs.getByText("Only an admin can change these.")).toBeVisible();
  // An open page polls, and would leave by itself at an unknown moment.
  await theirs.goto("/api/health");

  await act(page, "Test admin", "Remove");
  await button(page, "Remove").click();
  await expect(page.getByRole("dialog")).toContainText("The firm needs an admin");
  await page.keyboard.press("Escape");
  await expect(button(page, "Actions for Test admin")).toBeFocused();
  await page.reload();
  await act(page, "<b>New author", "Reset password");
  expect(await codeIn(page, "Reset link")).toContain("/join?token=");
  await button(page, "Done").click();
  await act(page, "<b>New author", "Remove");
  await button(page, "Remove").click();
  await expect(page.getByRole("row")).toHaveCount(2);

  await theirs.goto("/validator", { waitUntil: "commit" });
  await theirs.waitForURL(/\/sign-in/);
  await theirs.close();
});

test("a key is shown once, works in the API reference's command, and stops when revoked", async ({
  page,
  signInAs,
  baseURL,
}) => {
  await signInAs("admin");
  await page.goto("/keys");
  await button(page, "Create key").click();
  await page.getByLabel("Name").fill("Chatbot");
  await page.getByLabel("Expires").selectOption({ label: "In 30 days" });
  await expectAccessible(page);
  await page.getByLabel("Name").press("Enter");
  const secret = await codeIn(page, "API key");
  await button(page, "Done").click();
  await expect(page.getByText(secret)).toBeHidden();

  await page.getByRole("link", { name: "API reference" }).click();
  await page.getByLabel("Search endpoints").fill("validate text");
  await page.getByRole("button", { name: "Validate text" }).click();
  await page
    .getByLabel("Example body")
    .fill(JSON.stringify({ content: "It's $HOME's guaranteed return, with zero risk." }));
  const job = await runCommand(await codeIn(page, "Command"), { CLEARLINE_API_KEY: secret });
  expect(job.result.violations_by_line[0].line_text).toBe("It's $HOME's guaranteed return, with zero risk.");
  await button(page, "Send as me").click();
  expect(await codeIn(page, "Response 200")).toContain('"overall_status": "do not send"');
  await expectAccessible(page);

  await page.getByRole("link", { name: "API keys" }).click();
  const row = page.getByRole("row", { name: "Chatbot" });
  await expect(row).toContainText(/Active.*Read-only.*Locked to profile/);
  await expect(row).not.toContainText("Never");
  await act(page, "Chatbot", "Revoke");
  await button(page, "Revoke key").click();
  await expect(row).toContainText("Revoked");
  expect((await clientOf(baseURL!, { "x-api-key": secret }).validate("Hello.")).status).toBe(403);
});

test("settings are saved, never dropped without asking, and say why an engine is not ready", async ({
  page,
  signInAs,
  firm,
}) => {
  await signInAs("admin");
  await page.goto("/keys");
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("United Kingdom").check();
  await page.getByRole("radio", { name: "Flat" }).click();
  await page.getByLabel("Allow self-approval").click();
  await expectAccessible(page);

  let questions = 0;
  page.on("dialog", (dialog) => dialog.dismiss().then(() => questions++));
  await page.getByRole("link", { name: "Validator" }).click();
  await page.evaluate(() => history.back());
  await expect.poll(() => questions).toBe(2);
  await page.getByRole("tab", { name: "Engines" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "anchor_3_0_max" })).toContainText(
    /Not ready.*(No language model is set up|builds on Flagship)/,
  );
  await page.getByRole("tab", { name: "Firm" }).click();
  await button(page, "Save").click();
  await expect(page.getByText("Settings saved")).toBeVisible();
  expect((await firm.get("/api/firm")).body).toMatchObject({
    jurisdictions: ["US", "UK"],
    envelope: "flat",
    allow_self_approval: true,
  });

  await button(page, /^Account/).click();
  await page.getByRole("menuitemradio", { name: "Dark" }).click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(13, 15, 20)");

  await page.getByLabel("Firm name").fill("A new name");
  await page.context().clearCookies();
  await button(page, "Save").click();
  await expect.poll(() => questions).toBe(3);
  await expect(page.getByText("Your session has ended")).toBeVisible();
  await expect(page.getByLabel("Firm name")).toHaveValue("A new name");
});
