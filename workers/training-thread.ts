import { workerData } from "piscina";
import { withSafeExit } from "@/lib/engine/threads/safe-exit";
import { createTrainer, type PolicyToTrain, type Trainer } from "@/lib/training/trainer";

let trainer: Promise<Trainer> | undefined;

export default function runStep({ step, task }: { step: keyof Trainer; task: never }): Promise<unknown> {
  return withSafeExit(async () => {
    trainer ??= createTrainer(workerData as PolicyToTrain);
    return (await trainer)[step](task);
  });
}
