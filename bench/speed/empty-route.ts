import { execFileSync, spawn } from "node:child_process";
import { packagePath } from "@/lib/platform/paths";
import { freePort, waitFor } from "@/tests/support/processes";
import { type Client, clientOf } from "./client";

/** Serves `/empty`, a Next route that does nothing, while `measure` runs. */
export async function withEmptyRoute(measure: (client: Client) => Promise<void>): Promise<void> {
  const next = packagePath("node_modules/next/dist/bin/next");
  const options = { cwd: packagePath("bench/empty-route"), env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } };
  execFileSync(process.execPath, [next, "build"], options);
  const port = await freePort();
  const server = spawn(process.execPath, [next, "start", "-H", "127.0.0.1", "-p", String(port)], {
    ...options,
    stdio: "ignore",
  });
  try {
    const client = clientOf(`http://127.0.0.1:${port}`);
    await waitFor("the empty route", () => client.send("POST", "/empty").catch(() => false));
    await measure(client);
  } finally {
    server.kill();
  }
}
