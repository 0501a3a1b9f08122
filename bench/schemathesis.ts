// Usage: npm run fuzz -- [OPTIONS]. Fuzzes a throwaway server against its own /openapi.json, with Schemathesis from PyPI.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import path from "node:path";
import type { Endpoint } from "@/lib/http/define-endpoint";
import { endpoints } from "@/server/features";
import { startInstallation } from "@/tests/support/installation";
import { block, notionPage, notionWorkspace } from "@/tests/support/providers/notion";
import { startStandIn } from "@/tests/support/providers/stand-in";
import { startReceiver } from "@/tests/support/webhook-receiver";
import { bodyIdsOf, type SeededFirm, seedFirm } from "./fuzz/seed";

// The fuzzer makes up addresses. They are rerouted below, and should that miss one there is no network to reach.
if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("Use npm run fuzz, which cuts off the network.");

const notion = notionWorkspace([notionPage("Manual", block("paragraph", "Employees must not promise returns."))]);
const [standIn, sink] = await Promise.all([startStandIn(notion.hosts), startReceiver()]);
const reroute = new URL(`fuzz/reroute-sockets.js?sink=${sink.url}&standIn=${standIn.url}`, import.meta.url);
const installation = await startInstallation({
  database: "embedded",
  env: {
    NODE_OPTIONS: `${standIn.env.NODE_OPTIONS} --import=${reroute}`,
    // Otherwise a webhook's host is looked up when it is added.
    ALLOW_PRIVATE_ADDRESSES: "true",
    LOG_LEVEL: "debug",
  },
});
const seed = (): Promise<SeededFirm> => seedFirm(installation, notion.credentials);
const nameOf = ({ method, path }: Endpoint): string => `${method} ${path}`;
const byId = endpoints.filter((endpoint) => endpoint.params || bodyIdsOf(endpoint).length > 0);

function tomlTable(values: Record<string, string>): string {
  return `{ ${Object.entries(values).map((pair) => pair.map((text) => JSON.stringify(text)).join(" = "))} }`;
}

/** Each write by id gets a firm of its own, so that it deletes or closes nothing that another needs. */
async function configWithRealIds(): Promise<string> {
  const [unaddressed, readers] = [await seed(), await seed()];
  const operations: string[] = [];
  for (const endpoint of endpoints) {
    const firm = !byId.includes(endpoint) ? unaddressed : endpoint.method === "GET" ? readers : await seed();
    operations.push(`[[operations]]
      include-name = "${nameOf(endpoint)}"
      headers = ${tomlTable(firm.headers)}
      parameters = ${tomlTable(firm.parametersFor(endpoint))}`);
  }
  return operations.join("\n");
}

/** Whether it found nothing, and the requests that the server logged meanwhile. */
async function fuzz(phases: string, config: string): Promise<{ passed: boolean; answers: string[] }> {
  const folder = path.dirname(installation.dataDir);
  // A provider that refuses made-up credentials gives 502. That status still fails wherever it is not declared.
  const allowed = `checks.not_a_server_error.expected-statuses = ["2xx", "3xx", "4xx", 502]`;
  writeFileSync(path.join(folder, "schemathesis.toml"), `${allowed}\n${config}`);
  const logStart = installation.output.length;
  const options = [
    "--checks=not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance",
    `--phases=${phases}`,
    "--max-examples=20",
    "--request-timeout=60",
    "--suppress-health-check=all",
    "--seed=1",
    ...process.argv.slice(2),
  ];
  const run = spawn("schemathesis", ["run", `${installation.url}/openapi.json`, ...options], {
    stdio: "inherit",
    cwd: folder,
  });
  const [status] = await once(run, "exit");
  const logged = installation.output.slice(logStart).matchAll(/"method":"(\w+)","route":"(.+?)","status":(\d+)/g);
  return { passed: status === 0, answers: [...logged].map((match) => match.slice(1).join(" ")) };
}

try {
  const single = await fuzz("examples,coverage,fuzzing", await configWithRealIds());
  const chained = await fuzz("stateful", `headers = ${tomlTable((await seed()).headers)}`);

  const unsuccessful = byId.filter(
    (endpoint) => !single.answers.some((one) => one.startsWith(`${nameOf(endpoint)} 2`)),
  );
  const errors = installation.output.match(/^.*"level":"error".*$/gm) ?? [];
  console.log(errors.join("\n"));
  console.log(`Of ${byId.length} operations by id, these were only ever refused:`, unsuccessful.map(nameOf));
  process.exitCode = single.passed && chained.passed && errors.length === 0 ? 0 : 1;
} finally {
  await installation.stop();
  standIn.stop();
  sink.stop();
}
