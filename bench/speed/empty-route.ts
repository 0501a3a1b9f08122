import { execFileSync, spawn } from "node:child_process";
import { packagePath } from "@/lib/platform/paths";
import { freePort, waitFor } from "@/tests/support/processes";
import { clientOf } from "./client";
import { latency, type Served, throughput } from "./measure";
import { message } from "./texts";

/** Both with the message that the API gets, and with no body at all, which is Next at its quickest. */
export async function measureEmptyRoute(seconds: number): Promise<Record<"POST" | "GET", Served>> {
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
    const measure = async (call: () => Promise<string>): Promise<Served> => ({
      ...(await throughput(seconds, call)),
      ...(await latency(500, String, call)),
    });
    return {
      POST: await measure(() => client.send("POST", "/empty", { content: message() })),
      GET: await measure(() => client.send("GET", "/empty")),
    };
  } finally {
    server.kill();
  }
}
