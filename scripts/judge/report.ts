import type { LabelledRule } from "@/lib/engine/judge/labelled-rules";
import type { JudgedRule, Judgement } from "@/lib/engine/judges";
import type { LocalJudge } from "@/lib/engine/judge/local-judge";
import { Document } from "@/lib/engine/text/document";
import { printProportion } from "@/bench/eval/proportion";

const FILLER_SENTENCES = 12;

function toRule({ keywords, examples }: LabelledRule, prompt: string, taught: boolean): JudgedRule {
  const shared = { type: "AI_SIGNAL", window: "document", action: "flag", severity: "do_not_send" } as const;
  return { ...shared, id: prompt, name: prompt, prompt, keywords, examples: taught ? examples : undefined };
}

async function flags(judge: LocalJudge, text: string, rule: JudgedRule, others: JudgedRule[] = []): Promise<boolean> {
  const { judgements } = await judge.judge(new Document(text).sentences, [rule], [rule, ...others]);
  return judgements.length > 0;
}

/** Each rule in both its wordings, against the bars that `count` active rules set. */
export async function reportRules(
  judge: LocalJudge,
  label: string,
  rules: LabelledRule[],
  { count = 1, taught = false },
): Promise<void> {
  const peers = rules.flatMap((rule) => rule.prompts.map((prompt) => toRule(rule, prompt, false)));
  for (const kind of ["violating", "compliant"] as const) {
    const flagged: boolean[] = [];
    for (const labelled of rules) {
      const others = peers.filter(({ prompt }) => !labelled.prompts.includes(prompt));
      const active = others.filter((_, at) => at % Math.floor(others.length / count) === 0).slice(0, count - 1);
      for (const rule of labelled.prompts.map((prompt) => toRule(labelled, prompt, taught))) {
        for (const text of labelled[kind]) flagged.push(await flags(judge, text, rule, active));
      }
    }
    printProportion(`${label}: ${kind} flagged`, flagged, Boolean);
  }
}

/** A breach, then paragraphs of unrelated text, which end with the breach's excuse or without it. */
export async function reportExcuses(judge: LocalJudge, rules: LabelledRule[], unrelated: string[]): Promise<void> {
  const flagged = { "no excuse": [] as Judgement[][], excused: [] as Judgement[][] };
  for (const [number, labelled] of rules.entries()) {
    const filler = unrelated.slice(number * FILLER_SENTENCES, (number + 1) * FILLER_SENTENCES);
    for (const prompt of labelled.prompts) {
      for (const [at, breach] of labelled.violating.entries()) {
        const flagsBreach = async (...more: string[]): Promise<Judgement[]> => {
          const { sentences } = new Document([breach, ...filler, ...more].join("\n\n"));
          const { judgements } = await judge.judge(sentences, [toRule(labelled, prompt, false)]);
          return judgements.filter(({ sentence }) => sentences[sentence].paragraph === sentences[0].paragraph);
        };
        flagged["no excuse"].push(await flagsBreach());
        flagged.excused.push(await flagsBreach(labelled.excuses[at % labelled.excuses.length]));
      }
    }
  }
  for (const [label, outcomes] of Object.entries(flagged)) {
    printProportion(`${label}: flagged`, outcomes, (found) => found.length > 0);
    printProportion(`${label}: flagged as sure`, outcomes, (found) => found.some(({ unsure }) => !unsure));
  }
}
