import { managedRules } from "@/lib/engine/catalog";
import { seededRandom, shuffled } from "@/lib/engine/learning/seeded-random";
import { checkContent, startEngine, stopEngine } from "@/lib/engine/pool";
import { FLAGSHIP, MINI } from "@/lib/engine/vocabulary";
import { type CheckOptions, checkRequest } from "@/tests/support/check";
import { judgedRules, patternRules } from "./custom-rules";
import { latency, summarise, timeMs } from "./measure";
import { timePythonPeer, timeVale } from "./peers";
import { faster, figure, note, times } from "./report";
import { message, pages, sentences } from "./texts";

interface Work {
  text(): string;
  options: CheckOptions;
}

function checker(options: CheckOptions): (content: string) => Promise<void> {
  const request = checkRequest("", { key: `bench-${Math.random()}`, ...options });
  return async (content) => {
    const { fallback, uncheckedRules } = await checkContent({ ...request, content });
    if (fallback || uncheckedRules.length > 0)
      throw new Error("A check did not run in full, so its time means nothing.");
  };
}

async function timeCheck(runs: number, text: () => string, options: CheckOptions): Promise<number> {
  return (await latency(runs, text, checker(options))).p50;
}

/** The median of each, taken in turns so that both meet the machine at the same speed. */
async function timeInTurns(turns: number, larger: Work, smaller: Work, smallerRuns = 1): Promise<[number, number]> {
  const sides = [larger, smaller].map(({ text, options }) => ({
    text,
    check: checker(options),
    taken: [] as number[],
  }));
  for (const { check } of sides) await check(smaller.text());
  // The texts come round in a cycle, so a fixed order would give one side more of the violations.
  const random = seededRandom(1);
  for (let turn = 0; turn < turns; turn++) {
    for (const { text, check, taken } of shuffled([sides[0], ...repeat(smallerRuns, () => sides[1])], random)) {
      const content = text();
      taken.push(await timeMs(() => check(content)));
    }
  }
  return [summarise(sides[0].taken).p50, summarise(sides[1].taken).p50];
}

function ofPages(count: number, options: CheckOptions): Work {
  return { text: () => pages(count), options };
}

function repeat<Value>(count: number, make: () => Value): Value[] {
  return Array.from({ length: count }, make);
}

export async function engineRows(): Promise<void> {
  await startEngine();
  const hundredPages = (): string => pages(100);
  const [mini, flagship]: CheckOptions[] = [{ engine: MINI }, { engine: FLAGSHIP }];
  const flagshipMessage = await timeCheck(300, message, flagship);
  const [flagshipPages, flagshipTenPages] = await timeInTurns(3, ofPages(100, flagship), ofPages(10, flagship), 3);
  const [miniBook, miniPages] = await timeInTurns(3, ofPages(1000, mini), ofPages(100, mini), 3);
  note(
    "Mini engine: one message, 100 pages",
    `${figure(await timeCheck(2000, message, mini))} ms, ${figure(miniPages)} ms`,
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

  times("Ten times the text, Mini", miniBook, miniPages, 12);
  times("Ten times the text, Flagship", flagshipPages, flagshipTenPages, 12);
  const withPatterns = (count: number): Work => ofPages(10, { customRules: patternRules(count) });
  times(
    "Ten times the custom patterns, 1,000 / 100",
    ...(await timeInTurns(20, withPatterns(1000), withPatterns(100))),
    3,
  );
  const withRules = (count: number): Work => ({
    text: message,
    options: { ...flagship, customRules: judgedRules(count) },
  });
  times("Ten times the plain-language rules, 200 / 20", ...(await timeInTurns(200, withRules(200), withRules(20))), 3);
  times("Flagship with 200 plain-language rules / none", ...(await timeInTurns(200, withRules(200), withRules(0))), 2);
  await stopEngine();
}
