import { readdirSync, readFileSync } from "node:fs";
import type { RuleExamples } from "@/lib/engine/types";
import { packagePath } from "@/lib/platform/paths";

export interface LabelledRule extends RuleExamples {
  /** In an officer's words, then in a policy's. */
  prompts: string[];
  keywords: string[];
  /** Sentences that meet the rule's condition, and so excuse a breach beside them. */
  excuses: string[];
  /** Written apart from the messages, as an officer would give them. */
  examples: RuleExamples;
  /** Never trained on. These rules set the thresholds. */
  heldOut: boolean;
}

const HELD_OUT_EVERY = 6;

function parseBlock(block: string, index: number): LabelledRule {
  const lines = block.split(/\r?\n/);
  const marked = (marks: string): string[] =>
    lines.filter((line) => line && marks.includes(line[0])).map((line) => line.slice(2));
  return {
    prompts: marked("#="),
    keywords: marked("k").flatMap((line) => line.split(", ")),
    violating: marked("+"),
    compliant: marked("-"),
    excuses: marked("?"),
    examples: { violating: marked(">"), compliant: marked("<") },
    heldOut: (index + 1) % HELD_OUT_EVERY === 0,
  };
}

/** The rules in `rulepacks/text/judge`, whose README gives the format. */
export function readLabelledRules(): LabelledRule[] {
  const folder = packagePath("rulepacks", "text", "judge");
  return readdirSync(folder)
    .filter((file) => file.endsWith(".txt"))
    .sort()
    .flatMap((file) =>
      readFileSync(`${folder}/${file}`, "utf8")
        .split(/^(?=# )/m)
        .map(parseBlock),
    );
}
