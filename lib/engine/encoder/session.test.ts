import { expect, it, vi } from "vitest";
import { loadSignalEncoder } from "@/lib/engine/signals/fine-tuned-models";
import { spreadOverCores } from "./session";

vi.mock("node:os", async (original) => ({ ...(await original()), availableParallelism: () => 8 }));

const texts = [1, 3, 20].map((times) => "This fund cannot lose, and it pays 12% a year. ".repeat(times));

it.each(["mini", "flagship"] as const)("gives %s's very same vectors on any number of cores", async (engine) => {
  const runs = [];
  for (const cores of [1, 2, 3]) {
    spreadOverCores(cores);
    runs.push(await Promise.all(texts.map((await loadSignalEncoder(engine)).encode)));
  }
  expect(runs.slice(1)).toEqual([runs[0], runs[0]]);
});
