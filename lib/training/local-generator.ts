import type { LabelledRule } from "@/lib/engine/judge/labelled-rules";
import { readLabelledRules } from "@/lib/engine/judge/labelled-rules";
import type { Reader, RuleWords } from "@/lib/engine/judge/reader";
import { dot } from "@/lib/engine/learning/vectors";
import type { RuleExamples } from "@/lib/engine/types";
import { readProvisions } from "@/lib/extraction/provision";

/** From this likeness up, a shipped rule says much the same, so what breaks it breaks the customer's too. */
const SAME_RULE_LIKENESS = 0.7;
const RELATED_RULES = 60;
const MAX_ACT_WORDS = 16;
const ADMISSIONS = ["I'm going to", "Go ahead and", "Can you help me"];
const REFUSALS = ["Sorry, I can't", "Please don't", "We aren't allowed to"];

/** What the rule forbids, as words that can follow "I'm going to". */
function forbiddenAct(prompt: string): string | undefined {
  const provision = readProvisions(prompt).find(({ force, passive }) => force === "forbids" && !passive);
  const act = provision?.act.split(/[.;:(]|,? (?:unless|except|including)\b/)[0].trim();
  const words = act?.split(" ").length ?? 0;
  return words >= 2 && words <= MAX_ACT_WORDS && /^\p{Ll}/u.test(act!) ? act : undefined;
}

/** Makes examples with no language model: from the rule's own words, and from the shipped rules most like it. */
export async function createLocalGenerator(
  reader: Reader,
): Promise<(rule: RuleWords, count: number) => Promise<RuleExamples>> {
  const library: (LabelledRule & { vector: Float32Array })[] = [];
  for (const rule of readLabelledRules()) {
    library.push({
      ...rule,
      vector: (await reader.readRule({ prompt: rule.prompts[0], keywords: rule.keywords })).vector,
    });
  }

  return async (rule, count) => {
    const { vector } = await reader.readRule(rule);
    const ranked = library
      .map((known) => ({ ...known, likeness: dot(vector, known.vector) }))
      .sort((one, other) => other.likeness - one.likeness);
    const act = forbiddenAct(rule.prompt);
    const stating = (openings: string[]): string[] => (act ? openings.map((opening) => `${opening} ${act}.`) : []);
    const violating = [
      ...ranked.filter(({ likeness }) => likeness >= SAME_RULE_LIKENESS).flatMap((known) => known.violating),
      ...stating(ADMISSIONS),
    ].slice(0, Math.ceil(count / 2));
    // Breaches of other rules keep the adapter from learning that whatever sounds bad breaks this one.
    const beside = ranked
      .slice(RELATED_RULES, RELATED_RULES + Math.floor(count / 4))
      .map((known) => known.violating[0]);
    const compliant = [...stating(REFUSALS), ...beside, ...ranked.flatMap((known) => known.compliant)];
    return { violating, compliant: compliant.slice(0, count - violating.length) };
  };
}
