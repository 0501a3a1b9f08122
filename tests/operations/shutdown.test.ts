import { expect, onTestFinished, test } from "vitest";
import { startInstallation } from "@/tests/support/installation";
import { waitFor } from "@/tests/support/processes";
import { addCustomer, violation } from "./traffic";

/** Minutes of work for Flagship's encoder, which reads every one of these sentences. */
const book = Array.from({ length: 20_000 }, (_, line) => violation.replace("This fund", `Fund ${line}`)).join("\n");

test(
  "web and worker, stopped inside the encoder, exit cleanly and hand the job back",
  { timeout: 300_000 },
  async () => {
    const installation = await startInstallation();
    onTestFinished(() => installation.stop());
    const customer = await addCustomer(installation);
    const check = (mode: string) => customer.validate({ content: book, model_engine: "anchor_3_0", mode });
    const unanswered = check("sync").catch(() => "connection closed");
    const { job_id } = (await check("async")).body;
    await waitFor("the job to start", async () => (await customer.job(job_id)).status === "processing");

    const { status, output } = await installation.server.stop();

    expect(status).toBe(0);
    expect(await unanswered).toBe("connection closed");
    const exits = [...output.matchAll(/"role":"(web|worker)","status":(\w+),.*"Process stopped"/g)];
    expect(Object.fromEntries(exits.map(([, role, exit]) => [role, exit]))).toEqual({ web: "0", worker: "0" });

    await installation.start();
    const crashes = `SELECT claims - 1 - pauses AS crashes, failures FROM "QueuedJob" WHERE payload->>'validationId' = $1`;
    await expect
      .poll(() => installation.sql(`${crashes} AND claims > 2`, [job_id]))
      .toEqual([{ crashes: 0, failures: 0 }]);
  },
);
