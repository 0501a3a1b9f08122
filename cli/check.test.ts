import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, it } from "vitest";
import { inheritedEnv, startCommand } from "@/tests/support/command";

const folder = mkdtempSync(path.join(tmpdir(), "clearline-check-"));
writeFileSync(path.join(folder, "good.txt"), "Returns are not guaranteed and you may lose money.\n");
writeFileSync(
  path.join(folder, "bad.txt"),
  Buffer.from("\ufeffHello there.\r\nThis fund offers guaranteed returns.\r\n", "utf16le"),
);
afterAll(() => rmSync(folder, { recursive: true }));

function run(args: string[], input = "") {
  const command = startCommand(["check", "--engine", "mini", ...args], inheritedEnv(), folder);
  command.child.stdin.end(input);
  return command.ended;
}

it("exits 0 for an approved file", async () => {
  expect(await run(["good.txt"])).toMatchObject({ status: 0, stdout: "good.txt: approved\n" });
});

it("exits 1 and names the line and the citation of a finding", async () => {
  const { status, stdout } = await run(["good.txt", "bad.txt"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/bad\.txt:2 .*guaranteed[^]*FINRA Rule 2210/);
});

it("prints the API's result for standard input, under the jurisdiction that is given", async () => {
  const { status, stdout } = await run(["--json", "-j", "gb"], "The card is 4111 1111 1111 1111.");
  const result = JSON.parse(stdout);
  expect([status, result.overall_status]).toEqual([1, "do not send"]);
  expect(result.flagged_rules).toContainEqual(expect.objectContaining({ rule_id: "data_card_number" }));
  expect(result.relevant_rule_ids).not.toContain("finra_guaranteed_returns");
});

it("does not print the personal data that it finds", async () => {
  expect((await run([], "The card is 4111 1111 1111 1111.")).stdout).not.toContain("4111");
});

it("exits 2 for a missing file, and still checks the others", async () => {
  const { status, stdout, stderr } = await run(["absent.txt", "good.txt"]);
  expect([status, stdout]).toEqual([2, "good.txt: approved\n"]);
  expect(stderr).toMatch(/^absent\.txt: There is no file at \/.*absent\.txt\.$/m);
});

it.each([
  [["--category", "poster", "good.txt"], "--category"],
  [["--colour"], "unknown option"],
  [[], "blank"],
])("exits 2 and names the cause for %j", async (args, cause) => {
  expect(await run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
