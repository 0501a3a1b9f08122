import pLimit from "p-limit";
import { AppError } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import { settings } from "@/lib/platform/settings";
import { Lane } from "./threads/lane";
import { Turns } from "./threads/turns";
import type { CheckRequest, CheckResult, CustomRule } from "./types";
import { type EngineState, FLAGSHIP, MAX, MINI, type ModelEngine } from "./vocabulary";

/** Anything longer goes to the low-priority thread, so that a chat message never waits behind a book. */
const QUICK_CHARS = 4000;
/** Two checks of this size run at a time, which bounds the memory that they take. */
const HUGE_CHARS = 200_000;
/** How many of a customer's short checks share a thread. Mini's end so soon that fewer would leave it idle. */
const QUICK_PLACES = { mini: 32, others: 8 };
const BUSY_CHECKS = 8;
const MAX_WAITING_CHECKS = 2000;
const MAX_WAITING_BULK_CHARS = 60_000_000;
/** The thread for long content holds its own copy of the models, about 300 MB, so it ends when unused. */
const BULK_IDLE_MS = 600_000;
const RELOAD_EVERY_MS = 30_000;
const NO_ENCODER =
  "The sentence encoder is missing, so training fails, and checks with a trained rule fall back to Mini.";

function stateOf(loaded: boolean): EngineState {
  return loaded ? "ready" : "unavailable";
}

class Pool {
  readonly states: Record<ModelEngine, EngineState> = { [MINI]: "loading", [FLAGSHIP]: "loading", [MAX]: "loading" };
  readonly serving: Promise<void>;
  warnings: string[] = [];
  private readonly quick = new Lane({
    threads: settings().engineThreads,
    checksPerThread: 256,
    niceIncrement: 0,
    coresPerThread: 1,
  });
  private bulk?: Lane;
  private bulkIdleTimer?: NodeJS.Timeout;
  private readonly turns = new Turns();
  private readonly hugeTurns = pLimit(2);
  private readonly downloaded = this.download();
  readonly waiting = { quick: 0, bulk: 0, bulkChars: 0 };
  private flagshipWanted?: Promise<void>;
  private reloadTimer?: NodeJS.Timeout;
  private stopped = false;

  constructor() {
    this.serving = this.quick.warmUp(false).then(({ mini }) => void (this.states[MINI] = stateOf(mini)));
    this.serving.catch(() => (this.states[MINI] = "unavailable"));
  }

  /** Loading holds up the threads for seconds, which a restarted worker with only Mini's jobs is spared. */
  wantFlagship(): void {
    this.flagshipWanted ??= this.serving.then(() => this.loadFlagship()).catch(() => {});
  }

  async check({ customer, ...task }: CheckRequest): Promise<CheckResult> {
    const { length } = task.content;
    const lane = length > QUICK_CHARS ? "bulk" : "quick";
    if (lane === "quick" && task.engine !== MINI) this.wantFlagship();
    const chars = lane === "bulk" ? length : 0;
    if (this.waiting[lane] >= MAX_WAITING_CHECKS || this.waiting.bulkChars + chars > MAX_WAITING_BULK_CHARS) {
      throw new AppError("unavailable", "The engine has too many checks waiting.", {
        retryAfterSeconds: chars ? 10 : 1,
      });
    }
    this.waiting[lane]++;
    this.waiting.bulkChars += chars;
    try {
      // Only the judge of custom rules reads with the downloaded encoder.
      const judges = (rules: CustomRule[] = []): boolean => rules.some(({ type }) => type === "AI_SIGNAL");
      if (task.engine !== MINI && (judges(customer.customRules) || judges(task.requestRules))) await this.downloaded;
      const take = (size: string, places: number, run: () => Promise<CheckResult>): Promise<CheckResult> =>
        // Max spends its time waiting for another server, not on the processor.
        this.turns.take(`${customer.key} ${task.engine} ${size}`, task.engine === MAX ? 128 : places, run);
      if (lane === "quick") {
        const places = QUICK_PLACES[task.engine === MINI ? "mini" : "others"] * settings().engineThreads;
        return await take(lane, places, () => this.quick.check(task, customer));
      }
      const bulk = (this.bulk ??= new Lane({
        threads: 1,
        checksPerThread: 16,
        niceIncrement: 10,
        coresPerThread: settings().engineThreads + 1,
      }));
      return await (length > HUGE_CHARS
        ? take("huge", 2, () => this.hugeTurns(() => bulk.check(task, customer)))
        : take(lane, 4, () => bulk.check(task, customer)));
    } finally {
      this.waiting[lane]--;
      this.waiting.bulkChars -= chars;
      if (lane === "bulk") this.endBulkWhenIdle();
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.reloadTimer);
    await Promise.all([this.quick.stop(), this.bulk?.stop()]);
  }

  private endBulkWhenIdle(): void {
    clearTimeout(this.bulkIdleTimer);
    this.bulkIdleTimer = setTimeout(() => {
      if (this.waiting.bulk > 0 || this.stopped) return;
      void this.bulk?.stop();
      this.bulk = undefined;
    }, BULK_IDLE_MS).unref();
  }

  /** Here, so that the threads do not each fetch the encoder. */
  private async download(): Promise<void> {
    const { fetchGeneralEncoder } = await import("./encoder/general-encoder");
    try {
      await fetchGeneralEncoder((file, percent) => log.info(`Downloading the sentence encoder, ${file}: ${percent}%`));
      this.warnings = [];
    } catch (error) {
      if (this.warnings.length === 0) log.warn(`${NO_ENCODER} ${(error as Error).message}`);
      this.warnings = [NO_ENCODER];
      setTimeout(() => void (this.stopped || this.download()), RELOAD_EVERY_MS).unref();
    }
  }

  private async loadFlagship(): Promise<void> {
    if (this.stopped) return;
    const { mini, flagship, max } = await this.quick
      .warmUp(true)
      .catch(() => ({ mini: false, flagship: false, max: false }));
    this.states[MINI] = stateOf(mini);
    this.states[FLAGSHIP] = stateOf(flagship);
    this.states[MAX] = stateOf(flagship && max);
    if ((mini && flagship) || this.stopped) return;
    this.reloadTimer = setTimeout(() => void this.loadFlagship(), RELOAD_EVERY_MS).unref();
  }
}

let pool: Pool | undefined;

/** Resolves once Mini serves. Flagship loads in the background, and a check that needs it waits for it. */
export function startEngine(): Promise<void> {
  (pool ??= new Pool()).wantFlagship();
  return pool.serving;
}

/** Lets the checks that are running finish. */
export async function stopEngine(): Promise<void> {
  const stopping = pool;
  pool = undefined;
  await stopping?.stop();
}

export function engineStates(): Record<ModelEngine, EngineState> {
  return pool ? { ...pool.states } : { [MINI]: "loading", [FLAGSHIP]: "loading", [MAX]: "loading" };
}

/** What is wrong with an engine that is otherwise ready. */
export function engineWarnings(): string[] {
  return pool?.warnings ?? [];
}

/**
 * For `grouped`. A trip to the database costs as much as several more rows in it, so it waits this long for company
 * while the engine has a queue anyway.
 */
export function lingerWhileBusy(ms: number): () => number {
  return () => (pool && pool.waiting.quick >= BUSY_CHECKS ? ms : 0);
}

/** Checks content off the main thread, starting the threads if need be. Throws `unavailable` when too many checks wait. */
export function checkContent(request: CheckRequest): Promise<CheckResult> {
  return (pool ??= new Pool()).check(request);
}
