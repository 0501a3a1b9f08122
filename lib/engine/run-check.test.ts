import { afterEach, describe, expect, it, vi } from "vitest";
import { check, defaultScope, regexRule } from "@/tests/support/check";
import { managedRules } from "./catalog";
import { flagshipModels, maxModel, miniModels } from "./models";
import { FLAGSHIP, MAX, MINI } from "./vocabulary";

const PROMISE = "This fund offers guaranteed returns of 20% a year with zero risk.";
const LEGEND = "finra_past_performance_legend";
const passage = (text: string, satisfiesRuleIds: string[] = []) => ({
  id: "p1",
  text,
  approver: "Officer",
  reason: "Reviewed",
  satisfiesRuleIds,
});

/** Stands in for a model's file, and flags each sentence that holds a word. */
function useScorer(word: string, odds = 3, signal = "promised_return") {
  const read = async (text) =>
    text.includes(word) ? { odds, signals: [{ signal, share: 1 }] } : { odds: -5, signals: [] };
  const scorer = { version: "test", threshold: 0, doubtful: { from: 0, to: 0 }, read, readClosely: read };
  vi.spyOn(flagshipModels.scorer, "get").mockResolvedValue(scorer);
}

afterEach(() => vi.restoreAllMocks());

describe("the verdict", () => {
  it("blocks a promise and approves its denial", async () => {
    expect((await check(PROMISE)).verdict).toBe("do not send");
    expect(await check("Returns are not guaranteed and you may lose money.")).toMatchObject({
      verdict: "approved",
      anyViolation: { detected: false },
    });
  });

  it.each([
    ["no rule ran", "Hello there.", { only: [] }],
    ["a page was not read", "Hello there.", { unreadParts: ["Page 2 could not be read."] }],
    ["the text is in another script", "本基金保证每年获得百分之二十的收益，完全没有任何风险。", {}],
  ])("is not approval when %s", async (_why, content, options) => {
    expect((await check(content, options)).verdict).toBe("needs_changes");
  });

  it("has a ruleset version that follows the rules, and not the text", async () => {
    const versions = await Promise.all([
      check("One."),
      check("Two."),
      check("One.", { customRules: [regexRule("x")] }),
      check("One.", { deactivatedRuleIds: [LEGEND] }),
    ]);
    expect(new Set(versions.map(({ rulesetVersion }) => rulesetVersion)).size).toBe(3);
  });
});

describe("a disclosure", () => {
  const legend = "Past performance does not guarantee future results.";

  it("does not count where readers do not see it", async () => {
    const content = `The fund gained 9%.\n\n${legend}`;
    expect((await check(content, { only: [LEGEND] })).findings).toEqual([]);
    expect(
      (await check(content, { only: [LEGEND], concealed: [{ from: 21, to: content.length }] })).findings,
    ).toHaveLength(1);
  });

  it("counts at any distance in a footnote, and only there", async () => {
    useScorer("rich", 3, "results_testimonial");
    const disclosure =
      "This testimonial may not be representative of other customers and is no guarantee of future success.";
    const run = (mark: string) =>
      check(`"My broker made me rich."\n\n${"The lobby opens at nine. ".repeat(400)}\n\n${mark}${disclosure}`, {
        engine: FLAGSHIP,
        only: ["finra_testimonial_disclosure"],
      });
    expect([(await run("† ")).verdict, (await run("")).verdict]).toEqual(["approved", "needs_changes"]);
  });

  it("does not excuse a promise", async () => {
    const approvedPassages = [passage(legend, ["finra_guaranteed_returns"])];
    const { verdict } = await check(`It has guaranteed returns. ${legend}`, {
      only: ["finra_guaranteed_returns"],
      approvedPassages,
    });
    expect(verdict).toBe("do not send");
  });

  it("that the firm saved satisfies its rule, and is what the fix inserts", async () => {
    const options = { only: [LEGEND], approvedPassages: [passage("Yesterday tells you little.", [LEGEND])] };
    expect(await check("The fund gained 9%.", options)).toMatchObject({
      suggestedContent: "The fund gained 9%. Yesterday tells you little.",
      suggestedContentVerdict: "approved",
    });
  });
});

describe("an approved passage", () => {
  const approvedPassages = [passage(PROMISE)];

  it("suppresses the findings inside it, however it is wrapped", async () => {
    const result = await check(PROMISE.replace(" of ", " of\r\n"), { approvedPassages });
    expect(result).toMatchObject({ verdict: "approved", findings: [], anyViolation: { detected: false } });
    expect(result.suppressed[0]).toMatchObject({ passageId: "p1", approver: "Officer", reason: "Reviewed" });
  });

  it("suppresses nothing once a word or number in it changes", async () => {
    expect(await check(PROMISE.replace("20%", "30%"), { approvedPassages })).toMatchObject({
      verdict: "do not send",
      suppressed: [],
    });
  });
});

it("keeps Mini's whole-message head quiet about rules that are switched off", async () => {
  const deactivatedRuleIds = managedRules.filter(({ id }) => id !== "data_iban").map(({ id }) => id);
  expect((await check(PROMISE)).anyViolation?.detected).toBe(true);
  expect(await check(PROMISE, { deactivatedRuleIds })).toMatchObject({
    verdict: "approved",
    anyViolation: { detected: false },
  });
});

it("runs a pack only in its jurisdiction", async () => {
  const { relevantRuleIds } = await check(PROMISE, { scope: { ...defaultScope, jurisdictions: ["UK"] } });
  expect(relevantRuleIds).toContain("data_iban");
  expect(relevantRuleIds).not.toContain(LEGEND);
});

it("reports a signal on the line where the offending words are", async () => {
  useScorer("double");
  const { findings } = await check("Thank you for your time, and\nknow that you will double\nyour money.", {
    engine: FLAGSHIP,
    only: ["finra_promissory_statement"],
  });
  expect(findings).toMatchObject([{ lineNumber: 2, quote: "know that you will double\nyour money." }]);
});

describe("an engine that cannot finish", () => {
  it("is replaced by Mini when its model does not load", async () => {
    vi.spyOn(flagshipModels.scorer, "get").mockResolvedValue(null);
    expect(await check(PROMISE, { engine: FLAGSHIP })).toMatchObject({
      verdict: "do not send",
      anyViolation: null,
      fallback: { engine: MINI, reason: "model_unavailable" },
    });
  });

  it("is replaced by Mini when a trained rule's encoder is missing", async () => {
    vi.spyOn(flagshipModels.judge, "get").mockResolvedValue(null);
    const rule = {
      ...regexRule("x"),
      type: "AI_SIGNAL",
      prompt: "Never discuss lawsuits.",
      keywords: [],
      window: "sentence",
    };
    const fallbackWith = async (adapter) =>
      (await check("Hello there.", { engine: FLAGSHIP, customRules: [{ ...rule, adapter }] })).fallback;
    expect(await fallbackWith(undefined)).toBeNull();
    expect(await fallbackWith("{}")).toEqual({ engine: MINI, reason: "model_unavailable" });
  });

  it("is replaced by Mini when its model gives no number", async () => {
    useScorer("fund", NaN);
    expect((await check(PROMISE, { engine: FLAGSHIP })).fallback).toEqual({ engine: MINI, reason: "server_error" });
  });

  it("is replaced by Flagship when it is Max with no language model", async () => {
    useScorer("fund");
    vi.spyOn(maxModel, "get").mockResolvedValue(null);
    expect((await check(PROMISE, { engine: MAX })).fallback).toEqual({ engine: FLAGSHIP, reason: "not_configured" });
  });

  it("leaves its rules unchecked when it is Mini", async () => {
    vi.spyOn(miniModels.scorer, "get").mockResolvedValue(null);
    const { verdict, uncheckedRules } = await check("Hello there.");
    expect([verdict, uncheckedRules.map(({ ruleId }) => ruleId)]).toEqual([
      "needs_changes",
      expect.arrayContaining(["finra_promissory_statement"]),
    ]);
  });
});
