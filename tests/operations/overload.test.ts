import { readFileSync } from "node:fs";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Installation, startInstallation } from "@/tests/support/installation";
import { waitFor } from "@/tests/support/processes";
import { addCustomer, databases, violation } from "./traffic";

const flagship = { model_engine: "anchor_3_0" };

function peakMemoryMb(pid: number) {
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]) / 1024;
}

describe.each(databases)("on the %s database", (database) => {
  let installation: Installation;
  let flooder: Awaited<ReturnType<typeof addCustomer>>;
  let neighbour: typeof flooder;
  beforeAll(async () => {
    installation = await startInstallation({ database });
    flooder = await addCustomer(installation);
    neighbour = await addCustomer(installation);
  });
  afterAll(() => installation.stop());

  test("a flood is refused with Retry-After, in bounded memory, while another customer is served", async () => {
    await neighbour.validate(flagship);
    const memoryMb = () => (process.platform === "linux" ? peakMemoryMb(installation.pidOf("web")) : 0);
    const memoryBefore = memoryMb();
    const tally = { served: 0, refused: 0, other: [] as unknown[] };
    let flooding = true;
    onTestFinished(() => void (flooding = false));
    let serial = 0;
    const flood = Array.from({ length: 600 }, async () => {
      while (flooding) {
        // Plainly compliant text never reaches the encoder, so it would be no load.
        const content = Array.from({ length: 3 }, () => `Fund ${serial++} will double your money.`).join(" ");
        const { status, headers, body } = await flooder.validate({ content, ...flagship });
        if (status === 200) tally.served++;
        else if ([429, 503].includes(status) && headers.has("retry-after")) tally.refused++;
        else tally.other.push(body);
        if (status !== 200) await sleep(1000);
      }
    });
    await waitFor("the flood to be refused", () => tally.refused > 0);
    const servedBefore = tally.served;
    const waitsMs = [];
    while (waitsMs.length < 10) {
      const sentAt = performance.now();
      expect((await neighbour.validate({ content: `${violation} Call ${serial++}.`, ...flagship })).status).toBe(200);
      waitsMs.push(Math.round(performance.now() - sentAt));
    }
    const servedMeanwhile = tally.served - servedBefore;
    flooding = false;
    await Promise.all(flood);

    expect(tally.other).toEqual([]);
    // The flood has 256 calls in progress, and the neighbour does not queue behind them.
    expect(servedMeanwhile / waitsMs.length).toBeLessThan(64);
    expect(memoryMb() - memoryBefore).toBeLessThan(400);
    const median = waitsMs.sort((a, b) => a - b)[waitsMs.length >> 1];
    const growth = Math.round(memoryMb() - memoryBefore);
    console.log(
      `${database}: ${servedMeanwhile} served, ${tally.refused} refused, +${growth} MB; neighbour ${waitsMs.length} at ${median} ms`,
    );
  });

  test("unfinished form fields count against their customer's memory, and only while they last", async () => {
    const headers = { "x-api-key": flooder.key, "content-type": "multipart/form-data; boundary=edge" };
    const unfinished = `--edge\r\ncontent-disposition: form-data; name="metadata"\r\n\r\n${"x".repeat(1_000_000)}`;
    const statuses = new Set<number | undefined>();
    const forms = Array.from({ length: 80 }, () =>
      request(`${installation.url}/api/v3/content/validate_file`, { method: "POST", headers })
        .on("response", ({ statusCode }) => statuses.add(statusCode))
        .on("error", () => {}),
    );
    for (const form of forms) form.write(unfinished);

    await expect.poll(() => [...statuses]).toEqual([429]);
    expect((await neighbour.validate()).status).toBe(200);
    for (const form of forms) form.destroy();
    // Read in full and then refused, which it would not be while the forms still filled the budget.
    const large = { content: "x".repeat(2_000_000), model_engine: "unknown" };
    await expect.poll(async () => (await flooder.validate(large)).status).toBe(400);
  });

  test("a job does not wait behind another customer's 10,000", async () => {
    const { body } = await flooder.validate({ mode: "async" });
    await flooder.verdictOf(body.job_id);
    await installation.sql(
      `WITH copies AS (
         INSERT INTO "Validation"
         SELECT (jsonb_populate_record(original, jsonb_build_object('id', 'job_' || n, 'status', 'queued', 'output', NULL))).*
         FROM "Validation" AS original, generate_series(1, 10000) AS n WHERE id = $1
         RETURNING id, "customerId")
       INSERT INTO "QueuedJob" (name, "customerId", payload, "dueAt")
       SELECT 'validation.run', "customerId", jsonb_build_object('validationId', id), now() FROM copies`,
      [body.job_id],
    );
    const waiting = async () => (await installation.sql(`SELECT FROM "Validation" WHERE status = 'queued'`)).length;
    await waitFor("the backlog to move", async () => (await waiting()) < 10_000);

    const late = await neighbour.validate({ mode: "async" });
    expect(await neighbour.verdictOf(late.body.job_id)).toBe("do not send");
    const [{ overtook }] = await installation.sql(
      `SELECT count(*)::int AS overtook FROM "Validation" AS late, "Validation" AS other
       WHERE late.id = $1 AND other."completedAt" > late."createdAt" AND other."completedAt" < late."completedAt"`,
      [late.body.job_id],
    );
    expect(overtook).toBeLessThan(100);
    expect(await waiting()).toBeGreaterThan(5000);
  });
});
