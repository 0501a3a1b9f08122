import { SentenceScores } from "@/lib/engine/match/score-signals";
import { createCascade, type Calibration, type Stage } from "@/lib/engine/signals/cascade";
import { violationOdds, type Opinions } from "@/lib/engine/signals/evidence";
import { Document } from "@/lib/engine/text/document";
import { fitScale, fitWeights, type ScoredPassage } from "./fit-scale";
import { readLabelledText } from "./labelled-text";

export interface EnginePlan extends Pick<Calibration, "doubtful"> {
  /** Each stage's part in the score. They are fixed, as a free fit trusts the wording that our own writers share. */
  shares: number[];
  /** For each gate: the share of compliant sentences that it passes on, and the log-odds that need no second stage. */
  gates: { passes: number; plain?: number }[];
  /** The highest share of compliant passages that may be flagged, among the near-miss replies and among the rest. */
  falseAlarms: { replies: number; others: number };
}

const held = readLabelledText("calibration").map(({ text, signals, file }) => ({
  document: new Document(text),
  violation: signals.length > 0,
  isReply: file.endsWith(".replies.txt"),
}));

/** The value that this share of the values exceed. */
function exceededBy(share: number, values: number[]): number {
  return values.toSorted((one, other) => other - one)[Math.floor(share * values.length)];
}

async function scoreHeld(stage: Stage): Promise<ScoredPassage[]> {
  const passages: ScoredPassage[] = [];
  for (const { document, violation } of held) {
    const sentences: Opinions[] = [];
    for (const { text } of document.sentences) sentences.push(await stage(text));
    passages.push({ violation, sentences });
  }
  return passages;
}

async function fitStages(stages: Stage[], plan: EnginePlan): Promise<Omit<Calibration, "threshold">> {
  const fitted: Omit<Calibration, "threshold"> = { scales: [], gates: [], doubtful: plan.doubtful };
  const weights: number[] = [];
  const passages = held.map(({ document, violation }) => ({
    violation,
    sentences: document.sentences.map((): Opinions => []),
  }));
  for (const [index, stage] of stages.entries()) {
    const alone = await scoreHeld(stage);
    weights.push(...fitWeights(alone).map((weight) => weight * plan.shares[index]));
    passages.forEach(({ sentences }, passage) =>
      sentences.forEach((opinions, sentence) => opinions.push(...alone[passage].sentences[sentence])),
    );
    const scale = fitScale(passages, weights);
    fitted.scales.push(scale);
    const gate = plan.gates.at(index);
    if (!gate) continue;
    const compliant = passages.flatMap(({ violation, sentences }) => (violation ? [] : sentences));
    const odds = compliant.map((opinions) => violationOdds(opinions, scale));
    fitted.gates.push({ clean: exceededBy(gate.passes, odds), plain: gate.plain });
  }
  return fitted;
}

/** Fits the scales and gates, then sets the threshold on whole passages, read as a check reads them. */
export async function calibrate(name: string, stages: Stage[], plan: EnginePlan): Promise<Calibration> {
  const fitted = await fitStages(stages, plan);
  const scores = new SentenceScores(createCascade(name, stages, { ...fitted, threshold: 0 }));
  const worst: number[] = [];
  for (const { document } of held) {
    worst.push(Math.max(...(await scores.readSentences(document)).map(({ odds }) => odds)));
  }
  const compliant = (isReply: boolean): number[] =>
    worst.filter((_, at) => !held[at].violation && held[at].isReply === isReply);
  const threshold = Math.max(
    exceededBy(plan.falseAlarms.replies, compliant(true)),
    exceededBy(plan.falseAlarms.others, compliant(false)),
    // A sentence that a gate cleared has no signal to report.
    ...fitted.gates.map(({ clean }) => clean),
  );
  const violations = worst.filter((_, at) => held[at].violation);
  const caught = violations.filter((odds) => odds >= threshold);
  console.log(`${name}: catches ${caught.length} of the ${violations.length} calibration violations.`);
  return { ...fitted, threshold };
}
