// A thread that is ended inside the ONNX runtime aborts its whole process, and an exit ends every thread. So an exit
// first halts each busy thread at the next turn of its event loop, where it is in no native call.
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const STATE_KEY = "clearline-safe-exit";
const [EXITING, BUSY_THREADS] = [0, 1];
/** A thread that died at work is never counted out. */
const MAX_WAIT_MS = 10_000;

const inherited = getEnvironmentData(STATE_KEY) as Int32Array<SharedArrayBuffer> | undefined;
const state = inherited ?? new Int32Array(new SharedArrayBuffer(8));
let tasksHere = 0;

function countThread(change: 1 | -1): void {
  Atomics.add(state, BUSY_THREADS, change);
  Atomics.notify(state, BUSY_THREADS);
}

function haltIfExiting(): void {
  if (!Atomics.load(state, EXITING)) return;
  if (tasksHere > 0) countThread(-1);
  Atomics.wait(state, EXITING, 1);
}

function haltBusyThreads(): void {
  Atomics.store(state, EXITING, 1);
  Atomics.notify(state, EXITING);
  const deadline = performance.now() + MAX_WAIT_MS;
  for (let busy; (busy = Atomics.load(state, BUSY_THREADS)) > 0 && performance.now() < deadline;) {
    Atomics.wait(state, BUSY_THREADS, busy, deadline - performance.now());
  }
}

/** For the main thread, before it starts others. It covers every exit, an uncaught error's too. */
export function haltThreadsBeforeExit(): void {
  setEnvironmentData(STATE_KEY, state);
  process.on("exit", haltBusyThreads);
}

/** For a thread's work that may enter the ONNX runtime. */
export async function withSafeExit<Result>(work: () => Promise<Result>): Promise<Result> {
  if (!inherited) return work();
  if (++tasksHere === 1) countThread(1);
  haltIfExiting();
  try {
    return await work();
  } finally {
    if (--tasksHere === 0) countThread(-1);
  }
}

if (inherited) void Promise.resolve(Atomics.waitAsync(state, EXITING, 0).value).then(haltIfExiting);
