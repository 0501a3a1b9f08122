import type { Doer } from "@/lib/accounts/actor";
import { recordEvent } from "@/lib/events/record-event";
import { findImport } from "@/lib/imports/find-import";
import { findKeptDocument } from "@/lib/imports/policy-files";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { newId } from "@/lib/platform/new-id";
import type { TrainingRun } from "@/lib/platform/prisma-client/client";
import { enqueue } from "@/lib/platform/queue";
import { settings } from "@/lib/platform/settings";
import { probeModel } from "./model-generator";
import type { TrainingOptions } from "./schemas";
import { findTrainableRules } from "./trainable-rules";
import { trainingJob } from "./training-job";
import { assertNoRunInProgress, runInProgress } from "./training-runs";

export async function startTraining(doer: Doer, importId: string, options: TrainingOptions): Promise<TrainingRun> {
  const { tenant } = doer;
  const policy = await findImport(tenant, importId);
  if (!settings().trainingEnabled) throw new AppError("unavailable", "Training is switched off on this installation.");
  if (!policy.activatedAt) throw new AppError("conflict", "The import must be activated before it can be trained.");
  await assertNoRunInProgress(db, tenant, importId);
  await findKeptDocument(policy);
  await findTrainableRules(tenant, importId);
  const run = await queueRun(doer, importId, options, { costUsd: await probeModel(options.cost_cap_usd) });
  if (!run) throw runInProgress();
  return run;
}

/** Gives undefined where the import has a run in progress. */
export function queueRun(
  doer: Doer,
  importId: string,
  options: TrainingOptions,
  { costUsd, refit }: { costUsd: number; refit?: true },
): Promise<TrainingRun | undefined> {
  const { tenant } = doer;
  return db.$transaction(async (tx) => {
    const [run] = await tx.trainingRun.createManyAndReturn({
      data: {
        id: newId(),
        customerId: tenant.customerId,
        importId,
        runningImportId: importId,
        costCapUsd: options.cost_cap_usd,
        examplesPerRule: options.examples_per_rule,
        costUsd,
      },
      skipDuplicates: true,
    });
    if (!run) return undefined;
    await enqueue(tx, trainingJob, tenant, { runId: run.id, refit });
    await recordEvent(tx, doer, "training.started", run.id, {
      import_id: importId,
      ...options,
      ...(refit && { refit }),
    });
    return run;
  });
}
