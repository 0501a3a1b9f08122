import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Installation, startInstallation } from "@/tests/support/installation";
import { waitFor } from "@/tests/support/processes";
import { addCustomer, type Caller, countSound, databases, startTraffic } from "./traffic";

describe.each(databases)("on the %s database", (database) => {
  let installation: Installation;
  let customer: Caller;
  beforeAll(async () => {
    installation = await startInstallation({ database });
    customer = await addCustomer(installation);
    await waitFor("the worker", () => installation.pidOf("worker"));
  });
  afterAll(() => installation.stop());

  test("a signal to stop lets requests in progress finish, and loses no queued job", async () => {
    const traffic = startTraffic(customer);
    await traffic.flows();
    const content = Array.from({ length: 20_000 }, (_, line) => `Note ${line} is on the agenda.`).join("\n");
    const slow = customer.validate({ content });
    await traffic.flows(4);
    const { status } = await installation.server.stop();
    const { jobIds, statuses } = await traffic.stop();

    expect(status).toBe(0);
    expect((await slow).status).toBe(200);
    expect([...statuses].sort()).toEqual([200, 202]);
    await installation.start();
    await expect.poll(() => countSound(installation, jobIds), { interval: 1000 }).toBe(jobIds.length);
  });

  test("serve leaves no process behind when it is killed, and starts again", async () => {
    // Every child holds the pipes of `serve`, so this settles only when the last of them has ended.
    await installation.server.stop("SIGKILL");
    await installation.start();
    expect((await customer.validate()).status).toBe(200);
  });

  if (database !== "embedded") return;

  test("a database that freezes is killed and restarted", { timeout: 240_000 }, async () => {
    const frozen = installation.pidOf("database");
    process.kill(frozen, "SIGSTOP");
    expect((await customer.validate()).status).toBe(503);
    await expect.poll(async () => (await customer.validate()).status).toBe(200);
    expect(installation.pidOf("database")).not.toBe(frozen);
  });
});
