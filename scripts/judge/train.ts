import { readFileSync, writeFileSync } from "node:fs";
import { loadMiniJudge } from "@/lib/engine/judge";
import { judgeFilePath } from "@/lib/engine/judge/judge-weights";
import { readLabelledRules } from "@/lib/engine/judge/labelled-rules";
import { loadReader } from "@/lib/engine/judge/reader";
import { seededRandom, shuffled } from "@/lib/engine/learning/seeded-random";
import { sha256 } from "@/lib/platform/sha256";
import { readLabelledText } from "../training/labelled-text";
import { fitDecisions } from "./fit-decisions";
import { reportExcuses, reportRules } from "./report";

const rules = readLabelledRules().filter(({ heldOut }) => heldOut);
const compliant = readLabelledText("calibration").filter(({ file }) => file.startsWith("compliant."));
const unrelated = shuffled(compliant, seededRandom(1)).map(({ text }) => text);
// Half of the rules with examples set the examples' weight, and the other half measure what they add.
const taught = rules.filter(({ examples }) => examples.violating.length > 0);
const measured = taught.filter((_, at) => at % 2 === 1);

const decisions = await fitDecisions(await loadReader(), {
  rules,
  unrelated,
  teaches: (rule) => taught.includes(rule) && !measured.includes(rule),
});
const models = ["screen.onnx", "cross-encoder.onnx"].map((file) => sha256(readFileSync(judgeFilePath(file))));
writeFileSync(judgeFilePath("decisions.json"), JSON.stringify({ ...decisions, models }));

const judge = await loadMiniJudge();
console.log(`${rules.length} rules kept out of training`);
for (const count of [1, 30, 200]) await reportRules(judge, `${count} active`, rules, { count });
console.log(`${measured.length} of them, whose examples set no weight`);
for (const count of [1, 30]) {
  await reportRules(judge, `${count} active, no examples`, measured, { count });
  await reportRules(judge, `${count} active, eight examples`, measured, { count, taught: true });
}
const conditional = rules.filter(({ excuses }) => excuses.length > 0);
console.log(`${conditional.length} of them, which set a condition`);
await reportExcuses(judge, conditional, unrelated);
