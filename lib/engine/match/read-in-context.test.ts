import { expect, it, vi } from "vitest";
import { Document } from "@/lib/engine/text/document";
import { SentenceScores } from "./score-signals";

/** Each text's log-odds come from the table, and are -6 for any other. */
function scoresFrom(table) {
  const read = async (text) => ({ odds: table[text] ?? -6, signals: [{ signal: "promised_return", share: 1 }] });
  const scorer = { version: "test", threshold: 1, doubtful: { from: -1, to: 4 }, read, readClosely: vi.fn(read) };
  const flagged = async (text) => {
    const document = new Document(text);
    const { occurrences } = await new SentenceScores(scorer).findSignals(document);
    return (occurrences.get("promised_return") ?? []).map(({ from, to }) => document.text.slice(from, to));
  };
  return { flagged, readClosely: scorer.readClosely };
}

it("lets a neighbour clear a doubtful sentence, but only within its paragraph", async () => {
  const { flagged } = scoresFrom({ "It always pays.": 2 });
  expect(await flagged("Crooks say this. It always pays.")).toEqual([]);
  expect(await flagged("Crooks say this.\n\nIt always pays.")).toEqual(["It always pays."]);
});

it("lets no neighbour hide a plain violation", async () => {
  const { flagged, readClosely } = scoresFrom({ "You cannot lose.": 5 });
  expect(await flagged("Good morning. You cannot lose. Capital at risk.")).toEqual(["You cannot lose."]);
  expect(readClosely).not.toHaveBeenCalled();
});

it("puts a fault that lies between two sentences on the likelier one", async () => {
  const { flagged } = scoresFrom({
    "Fixed for life.": 0.5,
    "It resets yearly.": 0,
    "Fixed for life. It resets yearly.": 4,
  });
  expect(await flagged("Fixed for life. It resets yearly.")).toEqual(["Fixed for life."]);
});

it("does not blame a doubtful sentence for the violation beside it", async () => {
  const { flagged } = scoresFrom({ "You cannot lose.": 5, "Call me today.": 0, "You cannot lose. Call me today.": 6 });
  expect(await flagged("You cannot lose. Call me today.")).toEqual(["You cannot lose."]);
});

it("reads a claim without the stock warning that is tacked on to it", async () => {
  const { flagged } = scoresFrom({ "This one will double by June": 2 });
  expect(await flagged("This one will double by June, not financial advice.")).toHaveLength(1);
});

it("does not clear a sentence because harmless neighbours water it down", async () => {
  const { flagged } = scoresFrom({ "It always pays.": 1.5, "Good morning. It always pays.": -0.5 });
  expect(await flagged("Good morning. It always pays.")).toEqual(["It always pays."]);
});
