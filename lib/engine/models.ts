import { log } from "@/lib/platform/log";
import type { MaxJudge, RuleJudge, SignalScorer } from "./judges";
import { withSafeExit } from "./threads/safe-exit";

const RETRY_AFTER_MS = 30_000;

/** A model that is loaded once for each thread, when it is first wanted. */
class Model<T> {
  private loading?: Promise<T | null>;
  private failedAt = Infinity;

  constructor(
    private readonly name: string,
    private readonly load: () => Promise<T | null>,
  ) {}

  /** Waits for the first load. After a failure it gives null at once, and tries again in the background. */
  get(): Promise<T | null> {
    if (performance.now() - this.failedAt > RETRY_AFTER_MS) void this.reload();
    return (this.loading ??= this.attempt());
  }

  /** Tries a failed load again, and waits for it. */
  async reload(): Promise<T | null> {
    if (this.failedAt === Infinity) return this.get();
    const model = await this.attempt();
    this.loading = Promise.resolve(model);
    return model;
  }

  private async attempt(): Promise<T | null> {
    this.failedAt = Infinity;
    try {
      return await withSafeExit(this.load);
    } catch (error) {
      log.warn(`${this.name} is unavailable: ${(error as Error).message}`);
      this.failedAt = performance.now();
      return null;
    }
  }
}

export interface LocalModels {
  scorer: Model<SignalScorer>;
  judge: Model<RuleJudge>;
}

export const miniModels: LocalModels = {
  scorer: new Model("Mini's classifier", async () => (await import("./signals/scorers")).loadMiniScorer()),
  judge: new Model<RuleJudge>("Mini's judge of custom rules", async () => (await import("./judge")).loadMiniJudge()),
};

export const flagshipModels: LocalModels = {
  scorer: new Model("Flagship", async () => (await import("./signals/scorers")).loadFlagshipScorer()),
  judge: new Model<RuleJudge>("Flagship's judge of custom rules", async () =>
    (await import("./judge")).loadFlagshipJudge(),
  ),
};

/** Null while no language model is configured. */
export const maxModel = new Model<MaxJudge>("Max", async () => (await import("./max/max-judge")).loadMaxJudge());
