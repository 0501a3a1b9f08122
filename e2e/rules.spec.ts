import { helplineRule } from "@/tests/support/reviews";
import { expect, expectAccessible, test } from "./support/fixtures";

test("an officer finds a managed rule, reads it, and switches it and its pack", async ({ page, firm, signInAs }) => {
  const runs = async () =>
    (await firm.validate("The lobby opens at nine.")).body.result.relevant_rule_ids.includes(
      "finra_guaranteed_returns",
    );
  await signInAs("officer");
  await page.goto("/rule-packs");
  await page.getByLabel("Search rules and citations").fill("finra_guaranteed_returns");
  await page.getByRole("button", { name: /Returns described as guaranteed/ }).click();
  await expect(page.getByRole("list", { name: "Examples" })).toContainText("Flagged");
  await expectAccessible(page);

  await page.getByRole("switch", { name: "Run Returns described as guaranteed" }).click();
  await expect.poll(runs).toBe(false);
  await page.reload();
  await expect(page.getByRole("switch", { name: "Run Returns described as guaranteed" })).not.toBeChecked();
  const pack = page.getByRole("switch").first();
  await pack.click();
  await expect(page.getByText(/^0 of \d+ rules on/)).toBeVisible();
  await pack.click();
  await expect.poll(runs).toBe(true);
});

test("an officer writes a word list, tries it, edits it and reads its history", async ({ page, firm, signInAs }) => {
  await signInAs("officer", "First officer");
  await page.goto("/custom-rules");
  await expect(page.getByText("No custom rules yet")).toBeVisible();
  await page.getByRole("link", { name: "New rule" }).first().click();
  await page.getByRole("radio", { name: /^Word list/ }).click();
  await page.getByRole("button", { name: "Create rule" }).click();
  await expect(page.getByText("Enter at least one line.")).toBeVisible();
  await page.getByLabel("Name", { exact: true }).fill("Restricted list");
  await page.getByLabel("Words, names or tickers").fill("ALL\nHarbour Metals");
  await page.getByLabel("These are restricted securities").click();
  await page.getByLabel("Sample text").fill("Thank you all.\nAsk about harbour metals.");
  await expect(page.getByText("The rule flags 1 place")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Create rule" }).click();

  await page.getByRole("link", { name: "Restricted list" }).click();
  await expect(page.getByLabel("Words, names or tickers")).toHaveValue("ALL\nHarbour Metals");
  await page
    .getByLabel("Words, names or tickers")
    .fill(Array.from({ length: 40 }, (_, index) => `Company ${index}`).join("\n"));
  await page.getByRole("button", { name: "Save changes" }).click();
  await expect(page.getByRole("link", { name: "Restricted list (part 2)" })).toBeVisible();
  await expectAccessible(page);
  expect((await firm.validate("Ask about Company 39.")).body.result.violations).toMatchObject([
    { quote: "Company 39" },
  ]);

  await page.getByRole("link", { name: "Restricted list", exact: true }).click();
  await expect(page.getByText("Version 2 · First officer")).toBeVisible();
  await page.getByRole("button", { name: "Load version 1" }).click();
  await expect(page.getByLabel("Words, names or tickers")).toHaveValue("ALL\nHarbour Metals");
});

test("an officer requires a disclosure without writing a pattern", async ({ page, firm, signInAs }) => {
  await signInAs("officer");
  await page.goto("/custom-rules/new");
  await page.getByRole("radio", { name: /^Required disclosure/ }).click();
  await page.getByLabel("Name", { exact: true }).fill("Recording notice");
  await page.getByLabel("When the text mentions").fill("helpline");
  await page.getByLabel("It must also say").fill("Calls are recorded.");
  await page.getByLabel("Suggested fix").selectOption("Add a disclosure");
  await page.getByLabel("Wording to add").fill("Calls are recorded.");
  await page.getByRole("button", { name: "Create rule" }).click();
  await expect(page.getByRole("link", { name: "Recording notice" })).toBeVisible();
  expect((await firm.validate("Our helpline opens at nine.")).body.result.suggested_content).toBe(
    "Our helpline opens at nine. Calls are recorded.",
  );
});

test("an edit that lands just before an officer's save is not overwritten unasked", async ({
  page,
  firm,
  signInAs,
}) => {
  const rule = `/api/policies/rules/${(await firm.post("/api/policies/rules", helplineRule)).body.rule_id}`;
  const newPassage = { title: "Hours", text: "Our helpline opens at nine.", reason: "Only the hours" };
  const passage = `/api/approved-language/${(await firm.post("/api/approved-language", newPassage)).body.passage_id}`;
  await signInAs("officer");

  async function raceToRename(path: string, field: string) {
    let hasRaced = false;
    await page.route(`**${path}`, async (route) => {
      if (route.request().method() === "PATCH" && !hasRaced) {
        hasRaced = true;
        await firm.patch(path, { [field]: "Theirs" });
      }
      await route.continue();
    });
    await page.getByLabel("Name", { exact: true }).fill("Mine");
    await page.getByRole("button", { name: /^Save/ }).click();
    await expect(page.getByText(/^Not saved: .* while you were editing/)).toBeVisible();
    expect((await firm.get(path)).body[field]).toBe("Theirs");
    await page.getByRole("button", { name: /^Save/ }).click();
    await expect.poll(async () => (await firm.get(path)).body[field]).toBe("Mine");
  }

  await page.goto(rule.replace("/api/policies/rules", "/custom-rules"));
  await raceToRename(rule, "name");
  await expect(page).toHaveURL("/custom-rules");
  await page.goto("/approved-language");
  await page.getByRole("button", { name: "Actions for Hours" }).click();
  await page.getByRole("menuitem", { name: "Edit" }).click();
  await raceToRename(passage, "title");
});
