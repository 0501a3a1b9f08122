import { managedRules } from "@/lib/engine/catalog";
import { checkContent, startEngine, stopEngine } from "@/lib/engine/pool";
import { FLAGSHIP, MINI } from "@/lib/engine/vocabulary";
import { type CheckOptions, checkRequest } from "@/tests/support/check";
import { judgedRules, patternRules } from "./custom-rules";
import { latency } from "./measure";
import { timePythonPeer, timeVale } from "./peers";
import { faster, figure, note, times } from "./report";
import { message, pages, sentences } from "./texts";

async function timeCheck(runs: number, text: () => string, options: CheckOptions): Promise<number> {
  const request = checkRequest("", { key: `bench-${Math.random()}`, ...options });
  const check = async (content: string): Promise<void> => {
    const { fallback, uncheckedRules } = await checkContent({ ...request, content });
    if (fallback || uncheckedRules.length > 0)
      throw new Error("A check did not run in full, so its time means nothing.");
  };
  return (await latency(runs, text, check)).p50;
}

function repeat<Value>(count: number, make: () => Value): Value[] {
  return Array.from({ length: count }, make);
}

export async function engineRows(): Promise<void> {
  await startEngine();
  const hundredPages = (): string => pages(100);
  const flagshipMessage = await timeCheck(300, message, { engine: FLAGSHIP });
  const flagshipTenPages = await timeCheck(3, () => pages(10), { engine: FLAGSHIP });
  const flagshipPages = await timeCheck(1, hundredPages, { engine: FLAGSHIP });
  const miniPages = await timeCheck(5, hundredPages, { engine: MINI });
  note(
    "Mini engine: one message, 100 pages",
    `${figure(await timeCheck(2000, message, { engine: MINI }))} ms, ${figure(miniPages)} ms`,
  );

  faster(
    "Flagship, one message / sentence-transformers",
    flagshipMessage,
    timePythonPeer(
      "embedding",
      repeat(50, () => sentences(3)),
    ),
    2,
  );
  faster(
    "Flagship, 100 pages / sentence-transformers",
    flagshipPages,
    timePythonPeer("embedding", [sentences(100), sentences(3000)]),
    2,
  );
  faster(
    "Flagship, one message / bart-large-mnli",
    flagshipMessage,
    timePythonPeer("zero_shot", repeat(4, message)),
    100,
  );

  const managedPatterns = managedRules.filter(
    ({ type, sensitive }) => !sensitive && (type === "LEXICON" || type === "REGEX"),
  );
  const patterns = await timeCheck(5, hundredPages, { only: managedPatterns.map(({ id }) => id) });
  faster(
    `${managedPatterns.length} pattern rules, 100 pages / Vale`,
    patterns,
    await timeVale(managedPatterns, hundredPages),
    2,
  );

  const withPersonalData = (): string => pages(10).replaceAll("\f", "Card 4012 8888 8888 1881, SSN 531-62-8417.\n\f");
  const personal = await timeCheck(200, withPersonalData, {
    only: managedRules.filter(({ sensitive }) => sensitive).map(({ id }) => id),
  });
  faster("Personal data, 10 pages / Presidio", personal, timePythonPeer("presidio", repeat(50, withPersonalData)), 10);

  times("Ten times the text, Mini", await timeCheck(3, () => pages(1000), { engine: MINI }), miniPages, 12);
  times("Ten times the text, Flagship", flagshipPages, flagshipTenPages, 12);
  const withRules = (count: number): Promise<number> =>
    timeCheck(20, () => pages(10), { customRules: patternRules(count) });
  times("Ten times the custom patterns, 1,000 / 100", await withRules(1000), await withRules(100), 3);
  times(
    "Flagship with 200 plain-language rules / none",
    await timeCheck(100, message, { engine: FLAGSHIP, customRules: judgedRules(200) }),
    flagshipMessage,
    2,
  );
  await stopEngine();
}
