import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "@/lib/platform/paths";
import { signalNames, type Signal } from "@/rulepacks/signals";

export interface LabelledText {
  text: string;
  /** Empty for compliant text. */
  signals: Signal[];
  /** Each of its sentences is compliant, even when read alone. */
  divisible: boolean;
  file: string;
}

function parseLine(line: string, file: string): LabelledText {
  const parts = /^(?:[-~]|(\+)([a-z_,]*)) (.+)$/.exec(line);
  if (!parts) throw new Error(`${file} has a line with no label: ${line}`);
  const signals = (parts[1] ? [file.split(".")[0], ...parts[2].split(",").filter(Boolean)] : []) as Signal[];
  const unknown = signals.find((signal) => !signalNames.includes(signal));
  if (unknown) throw new Error(`${file} names "${unknown}", which is no signal: ${line}`);
  return { text: parts[3], signals, divisible: line.startsWith("-"), file };
}

export function readLabelledText(part: "train" | "calibration"): LabelledText[] {
  const folder = packagePath("rulepacks", "text", part);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".txt"))
    .sort()
    .flatMap((file) =>
      readFileSync(`${folder}/${file}`, "utf8")
        .split(/\r?\n/)
        .filter((line) => line.trim())
        .map((line) => parseLine(line, file)),
    );
}
