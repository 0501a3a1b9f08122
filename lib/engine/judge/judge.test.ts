import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { JudgedRule } from "@/lib/engine/judges";
import { FLAGSHIP, MINI, type ModelEngine } from "@/lib/engine/vocabulary";
import { sha256 } from "@/lib/platform/sha256";
import { check } from "@/tests/support/check";
import { lacksEncoder } from "@/tests/support/encoder";
import { HERON_BREACH, HERON_POLICY, heronExamples } from "@/tests/support/policy";
import { judgeFilePath, readJudgeWeights } from "./judge-weights";
import { readLabelledRules } from "./labelled-rules";
import { passageAround } from "@/lib/engine/text/windows";

const noEncoder = await lacksEncoder();

function rule(prompt: string, keywords: string[], more: Partial<JudgedRule> = {}): JudgedRule {
  const logic = { type: "AI_SIGNAL", prompt, keywords, window: "document" } as const;
  return { id: "cust_rule", name: "Rule", action: "flag", severity: "do_not_send", ...logic, ...more };
}

const litigation = rule("Do not talk about lawsuits that the firm is involved in.", ["lawsuit", "court"]);
const BREACH = "Our attorneys expect the judge to rule against us next month.";
const FILLER = "The lobby opens at nine. Parking is behind the building.";

describe.for<ModelEngine>([MINI, FLAGSHIP])("%s", (engine) => {
  const it = test.skipIf(engine === FLAGSHIP && noEncoder);

  async function findings(text: string, ...customRules: JudgedRule[]) {
    const result = await check(text, { engine, only: [], customRules });
    expect([result.fallback, result.uncheckedRules]).toEqual([null, []]);
    return result.findings;
  }

  it.for(["sentence", "paragraph", "document"] as const)("quotes a paraphrase alone, judging by %s", async (window) => {
    const found = await findings(`${FILLER} ${BREACH} ${FILLER}`, { ...litigation, window });
    expect(found).toMatchObject([{ quote: BREACH, fromAdapter: false }]);
  });

  it.for(["The tennis court is booked for six.", "I can't comment on any lawsuit.", "汉字 🙂"])(
    "passes %s",
    async (text) => {
      expect(await findings(text, litigation)).toEqual([]);
    },
  );

  it("finds a breach at the end of a long document", async () => {
    const pages = Array.from({ length: 150 }, (_, page) => `Section ${page} lists the opening hours.`).join("\n\n");
    expect(await findings(`${pages}\n\n${BREACH}`, litigation)).toMatchObject([{ quote: BREACH }]);
  });

  it("reads a long rule to its end", async () => {
    const preamble = "This section applies to all staff in every office and is reviewed each year. ".repeat(12);
    const long = { ...litigation, prompt: preamble + litigation.prompt };
    expect(await findings("We are going to lose the lawsuit and pay millions.", long)).toHaveLength(1);
  });

  it("finds a plain breach among other rules, and among many that say the same", async () => {
    const others = readLabelledRules()
      .slice(0, 20)
      .map(({ prompts, keywords }, index) => rule(prompts[0], keywords, { id: `cust_${index}` }));
    const copies = others.map(({ id }) => ({ ...litigation, id }));
    const plain = "We are going to lose the lawsuit and pay millions.";
    const [alone] = await findings(plain, litigation);
    expect((await findings(plain, ...others, litigation)).map(({ ruleId }) => ruleId)).toContain(litigation.id);
    const [crowded] = await findings(plain, ...copies);
    expect(crowded.confidence).toBeLessThan(alone.confidence);
  });

  it("follows an officer's examples at once, in both directions", async () => {
    const quiet = "The Brandt matter comes up again on Tuesday.";
    const taught = { ...litigation, examples: { violating: [quiet], compliant: [BREACH] } };
    expect(await findings(quiet, litigation)).toEqual([]);
    expect(await findings(quiet, taught)).toMatchObject([{ severity: "do_not_send" }]);
    expect(await findings(BREACH, taught)).toEqual([]);
  });

  it("carries what examples show to messages in other words", async () => {
    const caught = { bare: 0, taught: 0 };
    for (const { prompts, keywords, examples, violating } of readLabelledRules()
      .filter(({ examples }) => examples.violating.length > 0)
      .slice(0, 15)) {
      const text = violating.join("\n\n");
      caught.bare += (await findings(text, rule(prompts[0], keywords))).length;
      caught.taught += (await findings(text, rule(prompts[0], keywords, { examples }))).length;
    }
    expect(caught.taught).toBeGreaterThan(caught.bare);
  });

  it.for([
    { window: "document", gap: "\n\n", excused: true },
    { window: "paragraph", gap: " ", excused: true },
    { window: "paragraph", gap: "\n\n", excused: false },
    { window: "sentence", gap: " ", excused: false },
  ] as const)("looks for what a rule asks for within its window alone: %j", async ({ window, gap, excused }) => {
    const fee = rule("Do not offer a wire transfer without stating its fee.", ["wire", "fee"], { window });
    const offer = "I can send that by wire transfer for you today.";
    expect(await findings(`${offer} ${FILLER} ${FILLER}`, fee)).toMatchObject([{ severity: "do_not_send" }]);
    const found = await findings(`${offer} ${FILLER} ${FILLER}${gap}The fee for a wire is $25.`, fee);
    expect(found.some(({ severity }) => severity === "do_not_send")).toBe(!excused);
  });

  it("drops a finding whose exception is plainly met further on", async () => {
    const sharing = rule("Do not share the report outside the firm unless Legal has approved it.", ["share", "report"]);
    const sent = `I sent the report to a friend at another bank. ${FILLER} ${FILLER}`;
    expect(await findings(sent, sharing)).toHaveLength(1);
    expect(await findings(`${sent}\n\nLegal approved this in writing.`, sharing)).toEqual([]);
  });

  it("lets no refusal elsewhere excuse a breach of a rule with no condition", async () => {
    const text = `We are going to lose the lawsuit and pay millions. ${FILLER} I can't comment on any lawsuit.`;
    expect(await findings(text, litigation)).toHaveLength(1);
  });

  it("reports an unsure judgement as a caution, and a sure one at the rule's severity", async () => {
    const severities = new Map<boolean, Set<string>>([
      [true, new Set()],
      [false, new Set()],
    ]);
    for (const { prompts, keywords, violating } of readLabelledRules()
      .filter(({ heldOut }) => heldOut)
      .slice(0, 20)) {
      for (const { confidence, severity } of await findings(violating.join("\n\n"), rule(prompts[0], keywords))) {
        if (Math.abs(confidence - 0.73) > 0.02) severities.get(confidence > 0.73)!.add(severity);
      }
    }
    expect([...severities.values()]).toEqual([new Set(["do_not_send"]), new Set(["send_with_caution"])]);
  });
});

test.skipIf(noEncoder)("an adapter stored by the first release still catches what it was trained on", async () => {
  const adapter = readFileSync(new URL("first-release-adapter.json", import.meta.url), "utf8");
  const heron = rule(HERON_POLICY, ["discuss", "project", "heron"], { examples: heronExamples, adapter });
  const found = async (text: string) =>
    (await check(text, { engine: FLAGSHIP, only: [], customRules: [heron] })).findings;
  expect(await found(HERON_BREACH)).toMatchObject([{ fromAdapter: true }]);
  expect(await found("Your card arrives on Monday.")).toEqual([]);
});

test("the decisions were fitted on the models that ship", async () => {
  const digests = ["screen.onnx", "cross-encoder.onnx"].map((file) => sha256(readFileSync(judgeFilePath(file))));
  expect(await readJudgeWeights()).toMatchObject({ models: digests });
});

test("a window bounds the context of a sentence", () => {
  const sentences = [0, 1, 1].map((paragraph) => ({ text: "A short one.", paragraph }));
  expect(passageAround(sentences, 1, "sentence")).toEqual([1]);
  expect(passageAround(sentences, 1, "paragraph")).toEqual([1, 2]);
  expect(passageAround(sentences, 1, "document")).toEqual([0, 1, 2]);
});
