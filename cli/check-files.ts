import { existsSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import type { ExtractedDocument } from "@/lib/documents/types";
import { assertCheckable } from "@/lib/engine/assert-checkable";
import { spreadOverCores } from "@/lib/engine/encoder/session";
import { CompiledCustomer } from "@/lib/engine/rule-set";
import { runCheck } from "@/lib/engine/run-check";
import { readBusinessLine, readCategory, readJurisdiction } from "@/lib/engine/spellings";
import type { RuleScope } from "@/lib/engine/types";
import {
  businessLines,
  documentCategories,
  FLAGSHIP,
  jurisdictions,
  MAX,
  MINI,
  type ModelEngine,
  modelEngines,
} from "@/lib/engine/vocabulary";
import { AppError } from "@/lib/platform/errors";
import { presentFallback, presentResult } from "@/lib/validations/present-result";
import { formatReport } from "./check-report";

export interface CheckOptions {
  json?: boolean;
  engine: string;
  category: string;
  jurisdiction?: string[];
  businessLine?: string[];
}

const STANDARD_INPUT = "-";
/** One sentence is too little work to share among more. */
const MOST_CORES = 4;
const engineNames: Record<string, ModelEngine> = { mini: MINI, flagship: FLAGSHIP, max: MAX };

function reject(option: string, value: string, choices: readonly string[]): never {
  throw new AppError("invalid", `${option} cannot be "${value}". Use ${choices.join(", ")}.`);
}

function readScope({ category, jurisdiction = ["US"], businessLine = [...businessLines] }: CheckOptions): RuleScope {
  return {
    category: readCategory(category) ?? reject("--category", category, documentCategories),
    jurisdictions: jurisdiction.map(
      (value) => readJurisdiction(value) ?? reject("--jurisdiction", value, jurisdictions),
    ),
    businessLines: businessLine.map(
      (value) => readBusinessLine(value) ?? reject("--business-line", value, businessLines),
    ),
  };
}

function readEngine(name: string): ModelEngine {
  const named = Object.entries(engineNames).find(([short]) => short === name.toLowerCase())?.[1];
  return named ?? modelEngines.find((engine) => engine === name) ?? reject("--engine", name, Object.keys(engineNames));
}

async function read(file: string): Promise<Omit<ExtractedDocument, "format">> {
  if (file !== STANDARD_INPUT) return (await import("@/lib/documents/read-document")).readDocument({ path: file });
  if (process.stdin.isTTY) throw new AppError("invalid", "Name a file, or pipe text in.");
  const { decodeText } = await import("@/lib/documents/decode-text");
  const text = decodeText(await buffer(process.stdin));
  // Read as text, a packed file's words would go unseen and it would be approved.
  if (/^(?:%PDF-|PK\x03\x04)/.test(text))
    throw new AppError("invalid", "This is not text. Give the file's name instead.");
  return { text, concealed: [], unreadParts: [] };
}

/** Checks each file in turn, whatever happened to the one before, and gives the worst exit status. */
export async function checkFiles(files: string[], options: CheckOptions): Promise<number> {
  const engine = readEngine(options.engine);
  const scope = readScope(options);
  const customer = new CompiledCustomer({ key: "cli", deactivatedRuleIds: [], customRules: [], approvedPassages: [] });
  spreadOverCores(MOST_CORES);
  let status = 0;
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    const name = file === STANDARD_INPUT ? "standard input" : file;
    try {
      const { text, concealed, unreadParts } = await read(file);
      assertCheckable(text, "The text", unreadParts);
      const check = await runCheck({ content: text, engine, scope, concealed, unreadParts }, customer);
      const result = { file, model_engine: engine, ...presentFallback(check), ...presentResult(check, engine) };
      console.log(options.json ? JSON.stringify(result) : formatReport(name, check));
      status = Math.max(status, check.verdict === "approved" ? 0 : 1);
    } catch (error) {
      const { code, message: cause } = error as NodeJS.ErrnoException;
      const message = code === "ENOENT" && !existsSync(file) ? `There is no file at ${path.resolve(file)}.` : cause;
      console.error(`${name}: ${message}`);
      if (options.json) console.log(JSON.stringify({ file, error: message }));
      status = 2;
    }
  }
  return status;
}
