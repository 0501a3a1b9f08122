import type { Sentence } from "@/lib/engine/judges";
import type { JudgeWindow } from "@/lib/engine/vocabulary";

/** About as much as an encoder reads at once. */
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

/** The sentence at `index` and those beside it that the window lets it be read with, in order. */
export function passageAround(sentences: Placed[], index: number, window: JudgeWindow): number[] {
  const passage = [index];
  if (window === "sentence") return passage;
  let chars = sentences[index].text.length;
  for (const at of [index - 1, index + 1]) {
    if (!sentences[at] || chars + sentences[at].text.length > MAX_PASSAGE_CHARS) continue;
    if (window === "paragraph" && sentences[at].paragraph !== sentences[index].paragraph) continue;
    chars += sentences[at].text.length;
    passage.push(at);
  }
  return passage.sort((one, other) => one - other);
}
