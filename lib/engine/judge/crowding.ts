import { dot } from "@/lib/engine/learning/vectors";
import type { RisingBar } from "./judge-weights";
import type { RuleReading } from "./reader";

/** Beyond this many rules a check takes longer, and does not grow any less sensitive. */
export const MOST_CROWDED = 200;
/** Rules on different subjects are seldom more alike than this. */
const CHANCE_LIKENESS = 0.25;
/** A plain breach still passes the bar that this many copies of a rule set. */
const MOST_OVERLAP = 4.5;
/** A rule counts itself as one, and a stray likeness to another costs it nothing. */
const USUAL_OVERLAP = 1.3;
const RAISE_PER_LOG_OVERLAP = 2.5;

/** Each active rule is another chance to flag ordinary text, and to spend a closer look on it. */
export function barAmong([alone, rise]: RisingBar, ruleCount: number): number {
  return alone + rise * Math.log(Math.min(ruleCount, MOST_CROWDED));
}

/**
 * How far a rule's verdict bar rises among these rules, its own included, in log-odds. A policy says one thing in a
 * dozen ways, and each is another chance both to catch a breach and to flag a near miss.
 */
export function overlapRaise({ vector }: RuleReading, peers: RuleReading[]): number {
  const overlap = peers.reduce((sum, peer) => sum + Math.max(0, dot(vector, peer.vector) - CHANCE_LIKENESS), 0);
  return (
    RAISE_PER_LOG_OVERLAP *
    Math.log(Math.max(1, Math.min(MOST_OVERLAP, overlap / (1 - CHANCE_LIKENESS)) / USUAL_OVERLAP))
  );
}
