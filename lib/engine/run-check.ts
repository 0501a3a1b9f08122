import { log } from "@/lib/platform/log";
import type { Detector } from "./detect";
import type { MaxReview } from "./judges";
import { SentenceScores } from "./match/score-signals";
import { flagshipModels, type LocalModels, maxModel, miniModels } from "./models";
import { type CompiledCustomer, digestOf, type RuleSet } from "./rule-set";
import { runPipeline } from "./run-pipeline";
import { startSlice } from "./slices";
import { Document } from "./text/document";
import type { CheckRequest, CheckResult } from "./types";
import { type FallbackReason, FLAGSHIP, MAX, MINI } from "./vocabulary";

export interface CheckTask extends Omit<CheckRequest, "customer"> {
  /** Set when the request has already killed a thread, so that only Mini runs. */
  afterCrash?: boolean;
}

const modelDigests = new Map<string, string>();

function versionOf({ rules, scores, judge }: Detector, maxVersion = ""): string {
  const models = `${scores?.scorer.version} ${judge?.version} ${maxVersion}`;
  if (!modelDigests.has(models)) modelDigests.set(models, digestOf(models).slice(0, 8));
  return `${rules.digest}-${modelDigests.get(models)}`;
}

async function detectorOf(models: LocalModels, rules: RuleSet): Promise<Detector> {
  const scorer = await models.scorer.get();
  // The judges differ only in adapters, so untrained rules do without the download that those need.
  const judging = rules.judgedRules.some(({ adapter }) => adapter) ? models : miniModels;
  const judge = rules.judgedRules.length > 0 ? await judging.judge.get() : null;
  return { rules, scores: scorer && new SentenceScores(scorer), judge, gated: new Map() };
}

async function askMax(
  document: Document,
  rules: RuleSet,
): Promise<{ review?: MaxReview; version?: string; failure?: FallbackReason }> {
  const max = await maxModel.get();
  if (!max) return { failure: "not_configured" };
  const managed = rules.signalRules.map(({ rule }) => rule).filter((rule) => rule.type === "AI_SIGNAL");
  const review = await max.review(document.sentences, { managed, custom: rules.judgedRules });
  return "failure" in review ? review : { review, version: max.version };
}

/** Flagship, with Max's review where that was asked for. The reason, when it cannot finish. */
async function runFlagship(document: Document, task: CheckTask, rules: RuleSet): Promise<CheckResult | FallbackReason> {
  const detector = await detectorOf(flagshipModels, rules);
  if (!detector.scores) return "model_unavailable";
  try {
    const { review, version, failure } = task.engine === MAX ? await askMax(document, rules) : {};
    if (!review && !detector.judge && rules.judgedRules.length > 0) return "model_unavailable";
    const fallback: CheckResult["fallback"] = failure ? { engine: FLAGSHIP, reason: failure } : null;
    return {
      ...(await runPipeline(document, task, detector, review)),
      fallback,
      rulesetVersion: versionOf(detector, version),
    };
  } catch (error) {
    log.error({ err: error }, "Flagship failed on a check, which falls back to Mini.");
    return "server_error";
  }
}

/** Checks content on this thread. When an engine cannot finish, the next one down does, and the result says so. */
export async function runCheck(task: CheckTask, customer: CompiledCustomer): Promise<CheckResult> {
  startSlice();
  const rules = customer.with(task.requestRules).ruleSet(task.scope);
  const document = new Document(task.content, task.concealed);
  let fallback: CheckResult["fallback"] = null;
  if (task.engine !== MINI) {
    const outcome = task.afterCrash ? "server_error" : await runFlagship(document, task, rules);
    if (typeof outcome !== "string") return outcome;
    fallback = { engine: MINI, reason: outcome };
  }
  const detector = await detectorOf(miniModels, rules);
  return { ...(await runPipeline(document, task, detector)), fallback, rulesetVersion: versionOf(detector) };
}
