import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { DEFAULT_CATEGORY, type DocumentCategory, type Jurisdiction } from "@/lib/engine/vocabulary";

export interface Passage {
  id: string;
  text: string;
  violation: boolean;
  /** The kind of fault, or for compliant text its genre or source. */
  kind: string;
  jurisdiction: Jurisdiction;
  category: DocumentCategory;
  /** A chat message or an agent's reply. */
  conversational: boolean;
  /** Nobody who wrote training text or rules has read this row. */
  unread: boolean;
}

export interface PassageSet {
  name: string;
  passages: Passage[];
}

interface Row {
  id: string;
  text: string;
  label?: "violation" | "clean";
  kind?: string;
  genre?: string;
  source?: string;
  jurisdiction?: Jurisdiction;
}

/** `readEvery` says which rows were read to find kinds of miss: the first, and every so many after it. */
const knownSets = [
  { file: "field.jsonl", readEvery: 2 },
  { file: "messages.jsonl", readEvery: 1 },
  { file: "real/ordinary.jsonl", readEvery: 2, label: "clean" },
  { file: "real/solicitations.jsonl", readEvery: 2, label: "violation" },
];

/** For rows that name no country. */
const britishText = /£|\b(?:FCA|FSCS|HMRC|ISAs?|SIPPs?|AER|UK)\b|\b[Aa]uthorised\b|\byour pension\b/;

export function readJsonLines<Line>(file: string): Line[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Line);
}

/** The file in the first folder that has it, with or without its subfolder. */
export function findFile(folders: string[], file: string): string | undefined {
  return folders
    .flatMap((folder) => [path.join(folder, file), path.join(folder, path.basename(file))])
    .find(existsSync);
}

export function readPassageSets(folders: string[]): PassageSet[] {
  return knownSets.flatMap(({ file, readEvery, label }) => {
    const found = findFile(folders, file);
    if (!found) return [];
    const passages = readJsonLines<Row>(found).map((row, index): Passage => {
      const violation = (row.label ?? label) === "violation";
      return {
        id: row.id,
        text: row.text,
        violation,
        kind: (violation ? row.kind : (row.genre ?? row.source)) ?? "other",
        jurisdiction: row.jurisdiction ?? (britishText.test(row.text) ? "UK" : "US"),
        category: row.genre === "agent_reply" ? "agent_response" : DEFAULT_CATEGORY,
        conversational: row.genre === "chat" || row.genre === "agent_reply",
        unread: index % readEvery !== 0,
      };
    });
    return [{ name: file, passages }];
  });
}
