import type { Sentence } from "@/lib/engine/judges";
import type { JudgeWindow } from "@/lib/engine/vocabulary";

/** About as much as the cross-encoder reads at once. */
const MAX_PASSAGE_CHARS = 400;

type Placed = Pick<Sentence, "text" | "paragraph">;

/** The sentences that share a window with the one at `index`, as a range that includes it. */
export function windowAround(sentences: Placed[], index: number, window: JudgeWindow): [from: number, to: number] {
  if (window === "document") return [0, sentences.length];
  let [from, to] = [index, index + 1];
  if (window === "sentence") return [from, to];
  const { paragraph } = sentences[index];
  while (sentences[from - 1]?.paragraph === paragraph) from--;
  while (sentences[to]?.paragraph === paragraph) to++;
  return [from, to];
}

/** The sentence at `index` and those beside it that its rule's window lets it be read with, in order. */
export function passageAround(sentences: Placed[], index: number, window: JudgeWindow): number[] {
  const [from, to] = windowAround(sentences, index, window);
  const passage = [index];
  let chars = sentences[index].text.length;
  for (const at of [index - 1, index + 1]) {
    if (at < from || at >= to || chars + sentences[at].text.length > MAX_PASSAGE_CHARS) continue;
    chars += sentences[at].text.length;
    passage.push(at);
  }
  return passage.sort((one, other) => one - other);
}
