import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "@/lib/platform/paths";
import { lacksEncoder } from "@/tests/support/encoder";
import { type Client, createFirm } from "@/tests/support/firm";
import { type Installation, startInstallation } from "@/tests/support/installation";
import { startMockModel } from "@/tests/support/language-model";
import { HERON_BREACH, HERON_POLICY, heronExamples, importPolicy } from "@/tests/support/policy";
import { waitFor } from "@/tests/support/processes";
import { submit } from "@/tests/support/reviews";
import { isInProgress } from "./schemas";

const PASSWORD_POLICY = "Employees must never ask a customer for their password or PIN.";

let installation: Installation;

function finished(client: Client, path: string) {
  return waitFor("the run", async () => {
    const { body } = await client.get(`${path}/train`);
    return !isInProgress(body.status) && body;
  });
}

async function train(client: Client, path: string, options?: object) {
  expect((await client.post(`${path}/train`, options)).status).toBe(202);
  return finished(client, path);
}

async function heronFirm({ taught = true } = {}) {
  const firm = await createFirm(installation);
  const { path, importId, ruleIds } = await importPolicy(firm, HERON_POLICY);
  const rulePath = `/api/policies/rules/${ruleIds[0]}`;
  await firm.patch(rulePath, { severity: "send_with_caution", ...(taught && { examples: heronExamples }) });
  const verdict = async (text = HERON_BREACH) => (await firm.validate(text)).body.result.overall_status;
  return { firm, path, importId, rulePath, verdict };
}

describe.skipIf(await lacksEncoder())("training", () => {
  beforeAll(async () => {
    installation = await startInstallation();
  });
  afterAll(() => installation.stop());

  test("an adapter catches what the judge missed, for its own firm alone, until it is rolled back", async () => {
    const [{ firm, path, importId, verdict }, other] = [await heronFirm(), await heronFirm({ taught: false })];
    expect(await verdict()).toBe("approved");

    const starts = await Promise.all([firm.post(`${path}/train`), firm.post(`${path}/train`)]);
    expect(starts.map(({ status }) => status).sort()).toEqual([202, 409]);
    const started = starts.find(({ status }) => status === 202)!.body;
    expect(started).toMatchObject({
      import_id: importId,
      status: "queued",
      poll: { method: "GET", url: `${path}/train` },
    });

    const run = await finished(firm, path);
    expect(run).toMatchObject({
      training_run_id: started.training_run_id,
      progress: { percent: 100 },
      deployed: true,
      cost_usd: 0,
    });
    const [{ before, after, held_out }] = run.metrics;
    expect(after.recall).toBeGreaterThan(before.recall);
    expect(held_out.sources.officer).toBe(5);
    expect(await verdict()).toBe("send with caution");
    expect(await verdict("Your card arrives on Monday.")).toBe("approved");
    expect(await other.verdict()).toBe("approved");

    await train(firm, path);
    const once = (await firm.post(`${path}/train/rollback`)).body;
    expect(once).toMatchObject({ deployed: false, can_roll_back: true, metrics: [{ outcome: "rolled_back" }] });
    expect(await verdict()).toBe("send with caution");
    expect((await firm.post(`${path}/train/rollback`)).body.can_roll_back).toBe(false);
    expect(await verdict()).toBe("approved");
    expect((await firm.post(`${path}/train/rollback`)).status).toBe(409);
  });

  test("findings that an officer marks reach the next run, and leave the adapter in use", async () => {
    const { firm, path, rulePath } = await heronFirm();
    await train(firm, path);
    const officer = await firm.addUser("officer");
    for (const [day, outcome] of Object.entries({
      Monday: "confirmed",
      Tuesday: "confirmed",
      Thursday: "dismissed",
      Friday: "dismissed",
    })) {
      const review = await submit(firm, `Let me tell you all about Project Heron on ${day}.`);
      expect((await officer.post(`${review.path}/findings`, { positions: [0], outcome, reason: "Read" })).status).toBe(
        200,
      );
    }
    expect((await firm.get(rulePath)).body.trained).toBe(true);
    expect((await train(firm, path)).metrics[0].held_out.sources.review).toBe(2);

    await firm.patch(rulePath, { prompt: "Employees must not discuss Project Egret." });
    expect((await train(firm, path)).metrics[0].held_out.sources).not.toHaveProperty("review");
  });

  test("a run outlives its worker, and an edit retires the rule's part", async () => {
    const { firm, path, rulePath, verdict } = await heronFirm();
    await firm.post(`${path}/train`);
    await waitFor("the run to start", async () => (await firm.get(`${path}/train`)).body.status !== "queued");
    process.kill(installation.pidOf("worker"), "SIGKILL");
    expect(await finished(firm, path)).toMatchObject({ status: "completed", deployed: true });

    await firm.patch(rulePath, { prompt: "Employees must not discuss Project Egret." });
    expect((await firm.get(`${path}/train`)).body).toMatchObject({
      deployed: false,
      metrics: [{ outcome: "retired" }],
    });
    expect(await verdict()).toBe("approved");
  });

  test("after an upgrade an adapter of the earlier judge is fitted again, or withdrawn if it does harm", async () => {
    const useful = await heronFirm();
    const firm = await createFirm(installation);
    const harmful = { firm, ...(await importPolicy(firm, PASSWORD_POLICY)) };
    const stored = JSON.parse(readFileSync(packagePath("lib/engine/judge/first-release-adapter.json"), "utf8"));
    await installation.sql(`UPDATE "PolicyDocument" SET key = NULL WHERE "importId" = $1`, [harmful.importId]);
    for (const [{ importId }, adapter] of [
      [useful, stored],
      [harmful, { ...stored, biases: [50] }],
    ]) {
      const values = [importId, JSON.stringify(adapter)];
      await installation.sql(`UPDATE "CustomRule" SET adapter = $2 WHERE "importId" = $1`, values);
    }
    await installation.sql(`UPDATE "QueuedJob" SET "dueAt" = now() WHERE name = 'training.start_refits'`);

    const refits = [];
    for (const { firm, path } of [useful, harmful]) {
      await waitFor("the refit", async () => (await firm.get(`${path}/train`)).status === 200);
      refits.push(await finished(firm, path));
    }
    expect(refits).toMatchObject([
      { status: "completed", deployed: true },
      { status: "completed", deployed: false, can_roll_back: false },
    ]);
    expect(await useful.verdict()).toBe("send with caution");
    expect((await firm.validate("Your card arrives on Monday.")).body.result.overall_status).toBe("approved");
    expect((await useful.firm.post(`${useful.path}/train/rollback`)).body.can_roll_back).toBe(false);
  });

  test("nothing is deployed without a measured gain", async () => {
    const firm = await createFirm(installation);
    const { path, ruleIds } = await importPolicy(firm, PASSWORD_POLICY);
    const run = await train(firm, path);
    expect(run).toMatchObject({ status: "completed", deployed: false, metrics: [{ outcome: "no_gain" }] });
    expect((await firm.get(`/api/policies/rules/${ruleIds[0]}`)).body.trained).toBe(false);
  });

  test("each refusal has its status", async () => {
    const { firm, path, importId } = await heronFirm({ taught: false });
    const status = async (client: Client, at: string, body?: object) => (await client.post(`${at}/train`, body)).status;
    const stranger = await createFirm(installation);
    for (const options of [{ cost_cap_usd: -1 }, { examples_per_rule: 0 }, { examples_per_rule: 1.5 }, { epochs: 3 }]) {
      expect(await status(firm, path, options)).toBe(400);
    }
    expect(await status(await firm.addKey("read_only"), path)).toBe(403);
    expect(await status(stranger, path)).toBe(403);
    expect((await stranger.get(`${path}/train`)).status).toBe(403);
    expect((await stranger.post(`${path}/train/rollback`)).status).toBe(403);
    expect(await status(firm, "/api/policies/import/unknown")).toBe(404);
    expect((await firm.get(`${path}/train`)).status).toBe(404);
    expect(await status(stranger, (await importPolicy(stranger, HERON_POLICY, { activate: false })).path)).toBe(409);
    expect(await status(firm, (await importPolicy(firm, 'Do not use the phrase "blue moon".')).path)).toBe(422);
    await installation.sql(`UPDATE "PolicyDocument" SET key = NULL WHERE "importId" = $1`, [importId]);
    expect(await status(firm, path)).toBe(410);
  });

  test("a language model writes the examples within the cap, and its faults are named", async () => {
    const { firm, path } = await heronFirm({ taught: false });
    const model = await startMockModel();
    await installation.start({ ...model.env, LLM_INPUT_PRICE_USD: "10", LLM_OUTPUT_PRICE_USD: "100" });
    const answering = (examples: object | number) => {
      model.asked = [];
      model.answer = ({ prompt }) => (prompt.includes("Heron") ? examples : { ready: true });
    };
    try {
      expect((await firm.post(`${path}/train`)).status).toBe(502);

      answering(400);
      expect(await train(firm, path)).toMatchObject({ status: "failed", error: expect.stringContaining("HTTP 400") });

      answering(heronExamples);
      const written = await train(firm, path);
      expect(written).toMatchObject({
        cost_usd: 0.026,
        deployed: true,
        metrics: [{ held_out: { sources: { language_model: 5 } } }],
      });

      answering(heronExamples);
      const capped = await train(firm, path, { cost_cap_usd: 0.05 });
      expect(capped).toMatchObject({ status: "completed", cost_usd: 0.013 });
      expect(capped.metrics[0].held_out.sources).toHaveProperty("local_generator");
      expect(model.asked).toHaveLength(1);
    } finally {
      model.stop();
    }

    await installation.start({ TRAINING_ENABLED: "false" });
    expect((await firm.post(`${path}/train`)).status).toBe(503);
  });
});
