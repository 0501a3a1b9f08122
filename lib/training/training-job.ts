import { z } from "zod";
import { systemOf } from "@/lib/accounts/actor";
import { askEach } from "@/lib/engine/max/ask-model";
import { recordEvent } from "@/lib/events/record-event";
import { findImport } from "@/lib/imports/find-import";
import { readPolicyText } from "@/lib/imports/policy-files";
import { db, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import type { Prisma, TrainingRun } from "@/lib/platform/prisma-client/client";
import { defineJob } from "@/lib/platform/queue";
import type { Tenant } from "@/lib/platform/tenant";
import { reviewedExamples } from "@/lib/reviews/reviewed-examples";
import { changeRules } from "@/lib/rules/change-rules";
import { applyParts } from "./adapter-parts";
import type { Choice } from "./fit-rule";
import { writeExamples } from "./model-generator";
import type { TrainingStep } from "./schemas";
import { findTrainableRules, type TrainableRule } from "./trainable-rules";
import type { Trainer } from "./trainer";

type Result = TrainableRule & Choice;

const percentRanges = { generating: [0, 30], training: [30, 75], evaluating: [75, 99] };

/** Changes nothing, and gives undefined, once the run has ended. */
async function updateRun(
  tx: Transaction,
  { customerId }: Tenant,
  id: string,
  data: Prisma.TrainingRunUpdateInput,
): Promise<TrainingRun | undefined> {
  return (await tx.trainingRun.updateManyAndReturn({ where: { customerId, id, completedAt: null }, data }))[0];
}

function ended(status: "completed" | "failed"): Prisma.TrainingRunUpdateInput {
  return { status, completedAt: new Date(), runningImportId: null };
}

function fail(tenant: Tenant, runId: string, error: string): Promise<void> {
  return db.$transaction(async (tx) => {
    const run = await updateRun(tx, tenant, runId, { ...ended("failed"), error });
    if (run) await recordEvent(tx, systemOf(tenant), "training.failed", runId, { import_id: run.importId, error });
  });
}

async function trainRules(
  tenant: Tenant,
  run: TrainingRun,
  rules: TrainableRule[],
  trainer: Trainer,
  refit: boolean,
): Promise<Result[]> {
  function step<Item, Next>(
    status: Exclude<TrainingStep, "queued">,
    items: Item[],
    work: (item: Item) => Promise<Next>,
  ): Promise<(Item & Next)[]> {
    const [from, to] = percentRanges[status];
    let started = 0;
    return askEach(items, async (item) => {
      const percent = Math.floor(from + ((to - from) * started++) / items.length);
      await db.trainingRun.updateMany({
        where: { customerId: tenant.customerId, id: run.id, completedAt: null, percent: { lte: percent } },
        data: { status, percent },
      });
      return { ...item, ...(await work(item)) };
    });
  }

  const gathered = await step("generating", rules, async ({ rule }) => ({
    examples: await trainer.gather({
      rule,
      count: run.examplesPerRule,
      reviewed: await reviewedExamples(tenant, rule),
      written: refit ? undefined : await writeExamples(run, rule),
    }),
  }));
  const fitted = await step("training", gathered, async (task) => ({ adapter: await trainer.train(task) }));
  return step("evaluating", fitted, (task) => trainer.evaluate(task));
}

/** One transaction, so that a crash deploys all of a run or none of it. */
function deploy(tenant: Tenant, { id: runId, importId }: TrainingRun, results: Result[]): Promise<void> {
  const { customerId } = tenant;
  const metrics = results.map(({ rule, evaluation }) => ({ rule_id: rule.id, name: rule.name, ...evaluation }));
  const parts = results.flatMap(({ rule, version, deployed }) =>
    deployed ? { customerId, runId, ruleId: rule.id, ruleVersion: version, adapter: deployed } : [],
  );
  const remeasured = results.filter(({ outdated }) => outdated).map(({ rule }) => rule.id);
  return changeRules(tenant, async (tx) => {
    if (!(await updateRun(tx, tenant, runId, { ...ended("completed"), percent: 100, metrics }))) return;
    // No rollback may restore a part that was measured against an earlier judge.
    await tx.adapterPart.deleteMany({ where: { customerId, ruleId: { in: remeasured } } });
    await tx.adapterPart.createMany({ data: parts });
    await applyParts(tx, tenant, importId);
    await recordEvent(tx, systemOf(tenant), "training.completed", runId, {
      import_id: importId,
      deployed_rule_ids: parts.map(({ ruleId }) => ruleId),
    });
  });
}

/** A refit takes only the rules with an outdated adapter, asks no language model, and can do without the original. */
async function train(tenant: Tenant, run: TrainingRun, refit: boolean): Promise<void> {
  const { text } = await readPolicyText(await findImport(tenant, run.importId)).catch((error: unknown) =>
    refit && error instanceof AppError && error.code === "gone" ? { text: "" } : Promise.reject(error),
  );
  const rules = await findTrainableRules(tenant, run.importId);
  const policy = { text, rules: rules.map(({ rule }) => rule) };
  const { withTrainerThread } = await import("./trainer-thread");
  const chosen = rules.filter(({ outdated }) => outdated || !refit);
  const results = await withTrainerThread(policy, (trainer) => trainRules(tenant, run, chosen, trainer, refit));
  await deploy(tenant, run, results);
}

export const trainingJob = defineJob({
  name: "training.run",
  payload: z.strictObject({ runId: z.string(), refit: z.boolean().optional() }),
  retry: { attempts: 2 },
  concurrency: 1,
  async run(tenant, { runId, refit = false }) {
    const run = await updateRun(db, tenant, runId, { status: "generating", percent: 0 });
    if (!run) return;
    await train(tenant, run, refit).catch((error: unknown) =>
      error instanceof AppError && error.code !== "unavailable"
        ? fail(tenant, runId, error.message)
        : Promise.reject(error),
    );
  },
  onExhausted: (tenant, { runId }, error) =>
    fail(
      tenant,
      runId,
      error instanceof AppError ? error.message : "The run could not finish; the server's log has the cause.",
    ),
});
