export interface Latency {
  p50: number;
  p95: number;
}

export interface Throughput {
  perSecond: number;
  /** This process's own share of a core. Near 1, it is the limit, and not the server. */
  generatorCores: number;
}

export type Served = Latency & Throughput;

export async function timeMs(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export function summarise(times: number[]): Latency {
  const sorted = times.toSorted((a, b) => a - b);
  return { p50: sorted[Math.floor(sorted.length * 0.5)], p95: sorted[Math.floor(sorted.length * 0.95)] };
}

/** One run at a time, each on its own input, after a warm-up that is not counted. A lone run has none. */
export async function latency<Input>(
  runs: number,
  input: () => Input,
  work: (input: Input) => unknown,
): Promise<Latency> {
  const warmUp = runs > 1 ? Math.ceil(runs / 4) : 0;
  const times: number[] = [];
  for (const one of Array.from({ length: warmUp + runs }, input)) times.push(await timeMs(() => work(one)));
  return summarise(times.slice(warmUp));
}

/** Calls a second from 32 callers. The first third of the time is a warm-up. */
export async function throughput(seconds: number, call: () => Promise<unknown>): Promise<Throughput> {
  const cpuBefore = process.cpuUsage();
  const countFrom = performance.now() + (seconds * 1000) / 3;
  const until = performance.now() + seconds * 1000;
  let calls = 0;
  async function caller(): Promise<void> {
    while (performance.now() < until) {
      await call();
      if (performance.now() > countFrom) calls++;
    }
  }
  await Promise.all(Array.from({ length: 32 }, caller));
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    perSecond: (calls * 1000) / (performance.now() - countFrom),
    generatorCores: (user + system) / 1e6 / seconds,
  };
}
