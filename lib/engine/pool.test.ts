import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { checkRequest, regexRule } from "@/tests/support/check";
import { checkContent, engineStates, startEngine, stopEngine } from "./pool";
import { FLAGSHIP, MINI } from "./vocabulary";

const PROMISE = "This fund offers guaranteed returns.";

afterEach(stopEngine);

/** The names of some checks, in the order in which they finished. */
async function finishingOrder(checks: Record<string, Promise<unknown>>) {
  const order: string[] = [];
  await Promise.all(Object.entries(checks).map(([name, check]) => check.then(() => order.push(name))));
  return order;
}

it("answers a chat message, and a short document, before a book that came first", async () => {
  await checkContent(checkRequest("Warm up. ".repeat(1000)));
  const book = Array.from({ length: 40_000 }, (_, line) => `The seminar in room ${line} starts after lunch.`).join(
    "\n",
  );
  const order = await finishingOrder({
    book: checkContent(checkRequest(book)),
    letter: checkContent(checkRequest(book.slice(0, 10_000))),
    chat: checkContent(checkRequest(PROMISE)),
  });
  expect(order.at(-1)).toBe("book");
});

it("answers another customer while a pattern hangs", async () => {
  await startEngine();
  expect(engineStates()[MINI]).toBe("ready");
  const hanging = checkContent(checkRequest(`${"a".repeat(60)}!`, { customRules: [regexRule("(a+)+$")] }));
  expect(await finishingOrder({ hanging, other: checkContent(checkRequest(PROMISE)) })).toEqual(["other", "hanging"]);
  expect((await hanging).uncheckedRules).toHaveLength(1);
});

it("uses a customer's new rules as soon as their key changes", async () => {
  const verdictWith = async (key: string, pattern: string) =>
    (await checkContent(checkRequest("Ask about Finch.", { key, only: [], customRules: [regexRule(pattern)] })))
      .verdict;
  expect([await verdictWith("v1", "Wren"), await verdictWith("v2", "Finch")]).toEqual(["approved", "do not send"]);
});

it("refuses work past its queue, and says when to try again", async () => {
  const outcomes = await Promise.allSettled(
    Array.from({ length: 2001 }, () => checkContent(checkRequest("Hi", { only: [] }))),
  );
  expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { code: "unavailable", options: { retryAfterSeconds: 1 } } },
  ]);
});

it("falls back to Mini, and says so, when a thread dies during a check", async () => {
  const threads: Worker[] = [];
  const remember = (thread: Worker) => threads.push(thread);
  process.on("worker", remember);
  await startEngine();
  await expect.poll(() => engineStates()[FLAGSHIP]).not.toBe("loading");
  const customRules = [regexRule("(b+)+$")];
  // No rule here needs the encoder: ending a thread while it is inside the ONNX runtime aborts the whole process.
  const options = { engine: FLAGSHIP, only: ["finra_guaranteed_returns"], customRules } as const;
  const result = checkContent(checkRequest(`${PROMISE} ${"b".repeat(60)}!`, options));
  await new Promise((resolve) => setTimeout(resolve, 100));
  process.off("worker", remember);
  await Promise.all(threads.map((thread) => thread.terminate()));
  expect(await result).toMatchObject({ verdict: "do not send", fallback: { engine: MINI, reason: "server_error" } });
});

it("ends the thread for long content once it is idle, and checks on as before", async () => {
  const request = checkRequest(`${"The seminar starts after lunch. ".repeat(150)}You cannot lose with us.`, {
    engine: FLAGSHIP,
  });
  await startEngine();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const [[thread], before] = await Promise.all([once(process, "worker"), checkContent(request)]);
  expect(before).toMatchObject({ verdict: "do not send", fallback: null });

  await Promise.all([once(thread, "exit"), vi.advanceTimersByTimeAsync(600_000)]);
  expect(await checkContent(checkRequest("You cannot lose with us.", { engine: FLAGSHIP }))).toMatchObject({
    verdict: "do not send",
    fallback: null,
  });
  expect(await checkContent(request)).toEqual(before);
});
