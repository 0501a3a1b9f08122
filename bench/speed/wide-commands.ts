import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { startCommand } from "@/tests/support/command";
import type { Firm } from "@/tests/support/firm";
import type { Installation } from "@/tests/support/installation";
import { longFiles } from "./long-files";
import { timeMs } from "./measure";
import { figure, note } from "./report";
import { message, pages } from "./texts";

const DEADLINE_MS = 180_000;

/** Each is printed as it ends, so that one that hangs is plain to see. */
export async function timeCommands({ env }: Installation, firm: Firm): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), "clearline-bench-"));
  const long = longFiles(100);
  const exported = (await firm.get("/api/records/export")).bytes;
  const files = { "message.txt": message(), "10-pages.txt": pages(10), "export.zip": exported, ...long };
  for (const [name, content] of Object.entries(files)) writeFileSync(path.join(folder, name), content);

  async function time(line: string, changes = {}): Promise<void> {
    const args = line.split(" ");
    const ms = await timeMs(async () => {
      const command = startCommand(args, { ...env, ...changes }, folder);
      const deadline = setTimeout(() => command.stop("SIGKILL"), DEADLINE_MS);
      const { status, stderr } = await command.ended.finally(() => clearTimeout(deadline));
      const hasFindings = args[0] === "check" && status === 1;
      if (status !== 0 && !hasFindings) throw new Error(`clearline ${line} ended with ${status}: ${stderr}`);
    });
    note(`  ${line} `, `${figure(ms)} ms`);
  }

  note("Commands", "a long file has 100 pages");
  try {
    await time("--help");
    for (const file of ["message.txt", ...Object.keys(long)]) await time(`check ${file} --engine mini`);
    for (const file of ["message.txt", "10-pages.txt"]) await time(`check ${file} --engine flagship`);
    await time("customers create --name Bench");
    await time("customers list");
    await time(`keys create --customer ${firm.customerId}`);
    await time("records verify export.zip");
    await time("backup copy");
    await time("restore copy", { DATA_DIR: path.join(folder, "restored") });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
