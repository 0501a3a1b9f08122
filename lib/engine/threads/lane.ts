import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import type { CheckTask } from "@/lib/engine/run-check";
import type { CheckResult, CustomerRules } from "@/lib/engine/types";
import { AppError } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import { entryPath } from "@/lib/platform/paths";
import type { CheckMessage, CheckReply, WarmUpReply } from "./messages";

export interface LaneOptions {
  threads: number;
  /** How many checks share a thread, in slices. More wait their turn. */
  checksPerThread: number;
  niceIncrement: number;
  /** The most cores over which a thread spreads a model's work. */
  coresPerThread: number;
}

const ruleIdLists = new LRUCache<string, string[]>({ max: 500 });

function toResult({ ruleIdsJson, ...result }: Exclude<CheckReply, string>): CheckResult {
  if (!ruleIdLists.has(result.rulesetVersion))
    ruleIdLists.set(result.rulesetVersion, JSON.parse(ruleIdsJson) as string[]);
  return { ...result, relevantRuleIds: ruleIdLists.get(result.rulesetVersion)! };
}

/** The threads that serve one size of check. A thread that dies is replaced. */
export class Lane {
  private readonly threads: Piscina;

  constructor(private readonly options: LaneOptions) {
    this.threads = new Piscina({
      filename: entryPath("engine-thread"),
      minThreads: options.threads,
      maxThreads: options.threads,
      concurrentTasksPerWorker: options.checksPerThread,
      niceIncrement: options.niceIncrement,
      workerData: options.coresPerThread,
      // A thread that blocks between tasks could not finish loading a model in the background.
      atomics: "disabled",
      // Piscina would end a thread that is still checking after 30 seconds, which can abort the process.
      closeTimeout: 2 ** 31 - 1,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 24 },
    });
    this.threads.on("error", (error: unknown) => log.error({ err: error }, "An engine thread failed."));
  }

  /** An idle thread takes each task, so one task for each reaches them all. */
  async warmUp(flagship: boolean): Promise<WarmUpReply> {
    const tasks = Array.from({ length: this.options.threads }, () =>
      this.threads.run({ flagship }, { name: "warmUp" }),
    );
    return (await Promise.all(tasks))[0] as WarmUpReply;
  }

  async check(task: CheckTask, customer: CustomerRules): Promise<CheckResult> {
    try {
      return await this.send(task, customer);
    } catch (error) {
      log.error({ err: error }, "An engine thread failed on a check.");
      if (!task.afterCrash) return this.check({ ...task, afterCrash: true }, customer);
      throw new AppError("unavailable", "The engine could not check the content.", {
        retryAfterSeconds: 5,
        cause: error,
      });
    }
  }

  stop(): Promise<void> {
    return this.threads.close();
  }

  private async send(task: CheckTask, customer: CustomerRules): Promise<CheckResult> {
    const message: CheckMessage = { task, customerKey: customer.key };
    let reply = (await this.threads.run(message)) as CheckReply;
    if (reply === "send_rules") reply = (await this.threads.run({ ...message, customer })) as CheckReply;
    return toResult(reply as Exclude<CheckReply, string>);
  }
}
