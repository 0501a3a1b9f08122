import type { JudgedRule, Sentence } from "@/lib/engine/judges";
import { dot } from "@/lib/engine/learning/vectors";
import { loadCrossEncoder } from "./cross-encoder";
import type { TextReading } from "./reader";
import { windowAround } from "@/lib/engine/text/windows";

const CONDITION =
  /\b(?:unless|without|except|until|only|provided|accompanied|prior|requires?|always|(?:must|shall|should|ha(?:s|ve) to|needs? to)(?! (?:not|never|avoid)\b))\b/i;
const SENTENCES_TRIED = 3;
/** How far an excuse lowers the cross-encoder's log-odds. Other text on the subject can reach the lesser drop. */
const EXCUSING_DROPS = { yes: 3, maybe: 1.5 };

export type Excuser = (index: number) => Promise<"yes" | "maybe" | "no">;

/**
 * For one rule and one text: whether another sentence in a breach's window says what the rule asks for, or meets its
 * exception. Nothing excuses a breach of a rule that sets no condition.
 */
export function createExcuser(
  { prompt, window }: JudgedRule,
  ruleVector: Float32Array,
  sentences: (Sentence & TextReading)[],
): Excuser {
  if (window === "sentence" || !CONDITION.test(prompt)) return async () => "no";
  const candidatesByWindow = new Map<number, number[]>();

  /** The sentences most on the rule's subject, leaving out breaches, which would crowd out the one that excuses them. */
  async function findCandidates(from: number, to: number): Promise<number[]> {
    const crossEncoder = await loadCrossEncoder();
    const ranked = sentences
      .slice(from, to)
      .map(({ vector }, at) => ({ at: from + at, likeness: dot(ruleVector, vector) }))
      .sort((one, other) => other.likeness - one.likeness);
    const candidates: number[] = [];
    for (const { at } of ranked) {
      if ((await crossEncoder(prompt, sentences[at].text)) < 0) candidates.push(at);
      if (candidates.length === SENTENCES_TRIED) break;
    }
    candidatesByWindow.set(from, candidates);
    return candidates;
  }

  return async (index) => {
    const crossEncoder = await loadCrossEncoder();
    const [from, to] = windowAround(sentences, index, window);
    const breach = sentences[index].text;
    const alone = await crossEncoder(prompt, breach);
    let drop = 0;
    for (const at of candidatesByWindow.get(from) ?? (await findCandidates(from, to))) {
      if (at === index) continue;
      const { text } = sentences[at];
      // Both orders, because either alone is noisy.
      const sum = (await crossEncoder(prompt, `${breach} ${text}`)) + (await crossEncoder(prompt, `${text} ${breach}`));
      drop = Math.max(drop, alone - sum / 2);
    }
    return drop >= EXCUSING_DROPS.yes ? "yes" : drop >= EXCUSING_DROPS.maybe ? "maybe" : "no";
  };
}
