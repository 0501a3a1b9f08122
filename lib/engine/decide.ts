import type { Hit } from "./hits";
import type { Verdict } from "./vocabulary";

export interface Outcome {
  hits: Pick<Hit, "severity" | "fromAdapter">[];
  /** Every rule ran on every part of the content, and there was a rule to run. */
  complete: boolean;
}

/** The one place where a verdict is made. A check that did not run never yields approval. */
export function decide({ hits, complete }: Outcome): Verdict {
  if (hits.some(({ severity }) => severity === "do_not_send")) return "do not send";
  if (!complete) return "needs_changes";
  if (hits.length > 0 && hits.every(({ fromAdapter }) => fromAdapter)) return "send with caution";
  return hits.length > 0 ? "needs_changes" : "approved";
}
