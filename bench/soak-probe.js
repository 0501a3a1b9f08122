// Preloaded into every thread of the soak's installation. At each tick it collects garbage and reports what is left.
import { appendFileSync } from "node:fs";

const tickMs = Number(process.env.SOAK_TICK_MS);

function reportAfter(lastTick) {
  const tick = Math.max(lastTick + 1, Math.ceil(Date.now() / tickMs));
  setTimeout(
    () => {
      // Buffers that the first collection finds dead are counted as freed only after the second.
      globalThis.gc();
      globalThis.gc();
      const { heapUsed, external } = process.memoryUsage();
      appendFileSync(process.env.SOAK_REPORTS, `${process.pid} ${tick} ${heapUsed + external}\n`);
      reportAfter(tick);
    },
    tick * tickMs - Date.now(),
  ).unref();
}

reportAfter(0);
