import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createFirm } from "@/tests/support/firm";
import { startInstallation } from "@/tests/support/installation";

test("with no network and no encoder it still checks, and says what is missing", async () => {
  const MODEL_DIR = mkdtempSync(path.join(tmpdir(), "clearline-models-"));
  const offline = encodeURIComponent('globalThis.fetch = () => Promise.reject(new Error("offline"))');
  const installation = await startInstallation({
    database: "embedded",
    env: { MODEL_DIR, NODE_OPTIONS: `--import=data:text/javascript,${offline}` },
  });
  onTestFinished(() => installation.stop().then(() => rmSync(MODEL_DIR, { recursive: true })));
  const firm = await createFirm(installation);

  const managed = (await firm.validate("This fund offers guaranteed returns.")).body;
  expect([managed.result.overall_status, managed.fallback_engine]).toEqual(["do not send", undefined]);

  const rule = {
    type: "AI_SIGNAL",
    name: "Litigation",
    action: "flag",
    severity: "do_not_send",
    prompt: "Never discuss pending litigation.",
    keywords: ["lawsuit"],
  };
  const { rule_id } = (await firm.post("/api/policies/rules", rule)).body;
  const judged = (await firm.validate("We will probably lose the pending lawsuit.")).body;
  expect(judged.result.violations).toMatchObject([{ rule_id }]);
  expect(judged).not.toHaveProperty("fallback_engine");
  expect((await firm.get("/api/health")).body.warnings).toEqual([expect.stringContaining("encoder is missing")]);
  expect(installation.output).toContain("set MODEL_DIR");
});
