import type { Reading, Sentence, SignalScorer } from "@/lib/engine/judges";
import { passageAround } from "@/lib/engine/text/windows";

/** The part of a passage's higher log-odds that goes to its sentence. */
const RAISING_SHARE = 0.5;
/** Any harmless neighbours make a passage read about this much milder, so only a greater drop counts. */
const DILUTION = 2.5;

/**
 * The log-odds of a sentence, given each sentence's reading `alone`. Its neighbours may show that it retells a scam, or
 * that a hint is meant. They settle doubtful sentences only, so that harmless text cannot hide a plain violation.
 */
export async function oddsInContext(
  sentences: Sentence[],
  alone: Reading[],
  index: number,
  { doubtful, readClosely }: Pick<SignalScorer, "doubtful" | "readClosely">,
): Promise<number> {
  const { odds } = alone[index];
  if (odds < doubtful.from || odds >= doubtful.to) return odds;
  const passage = passageAround(sentences, index, "paragraph");
  // Beside a worse sentence, the passage's reading would be that sentence's.
  if (passage.length === 1 || passage.some((at) => alone[at].odds > odds)) return odds;
  const together = await readClosely(passage.map((at) => sentences[at].text).join(" "));
  if (together.odds > odds) return odds + RAISING_SHARE * (together.odds - odds);
  return Math.min(odds, together.odds + DILUTION);
}
