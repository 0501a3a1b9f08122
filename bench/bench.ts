// Usage: npm run bench -- [PART...]. Without a part it runs them all.
import { availableParallelism, cpus } from "node:os";

const parts: Record<string, () => Promise<void>> = {
  http: async () => (await import("./speed/http-rows")).httpRows(),
  records: async () => (await import("./speed/record-rows")).recordRows(),
  load: async () => (await import("./speed/load-rows")).loadRows(),
  wide: async () => (await import("./speed/wide-rows")).wideRows(),
  engine: async () => (await import("./speed/engine-rows")).engineRows(),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => name in parts)) throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);
console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of chosen) {
  console.log(`\n======== ${name} ========`);
  const startedAt = performance.now();
  // One part's failure does not cost the figures of the others.
  await parts[name]().catch((error) => {
    console.error(error);
    process.exitCode = 1;
  });
  console.log(`(${Math.round((performance.now() - startedAt) / 1000)} s)`);
}
process.exit();
