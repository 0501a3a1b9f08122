import { loadFlagshipJudge } from "@/lib/engine/judge";
import { loadAdapterInput } from "@/lib/engine/judge/adapter";
import type { JudgedRule } from "@/lib/engine/judges";
import type { RuleExamples } from "@/lib/engine/types";
import { distinct, toExamples } from "./example";
import { evaluateRule, splitExamples, trainRule, type Candidates, type Choice, type SplitExamples } from "./fit-rule";
import { createLocalGenerator } from "./local-generator";
import { createPolicyReader } from "./policy-examples";

export interface PolicyToTrain {
  text: string;
  rules: JudgedRule[];
}

/** The steps of a run, for one rule at a time. */
export interface Trainer {
  /** `written` are a language model's examples. Without them the local generator makes up to `count`. */
  gather(task: {
    rule: JudgedRule;
    count: number;
    reviewed?: RuleExamples;
    written?: RuleExamples;
  }): Promise<SplitExamples>;
  train(task: { rule: JudgedRule; examples: SplitExamples }): Promise<string | null>;
  evaluate(task: { rule: JudgedRule; examples: SplitExamples } & Candidates): Promise<Choice>;
}

export async function createTrainer({ text, rules }: PolicyToTrain): Promise<Trainer> {
  const judge = { local: await loadFlagshipJudge(), adapterInput: await loadAdapterInput(), peers: rules };
  const generate = await createLocalGenerator(judge.local.reader);
  const readPolicy = createPolicyReader(text);
  return {
    gather: async ({ rule, count, reviewed, written }) =>
      splitExamples(
        distinct([
          ...toExamples("officer", rule.examples ?? { violating: [], compliant: [] }),
          ...(reviewed ? toExamples("review", reviewed) : []),
          ...toExamples("policy", readPolicy(rule)),
          ...toExamples(written ? "language_model" : "local_generator", written ?? (await generate(rule, count))),
        ]),
      ),
    train: ({ rule, examples }) => trainRule(judge, rule, examples),
    evaluate: ({ rule, examples, ...candidates }) => evaluateRule(judge, rule, examples, candidates),
  };
}
