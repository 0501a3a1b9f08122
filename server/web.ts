import { once } from "node:events";
import { createServer } from "node:http";
import { createApi } from "@/lib/http/create-api";
import { settings } from "@/lib/platform/settings";
import { endpoints } from "./features";
import { createMetricsHandler, METRICS_PATH } from "./metrics-handler";
import { AUTH_PREFIX, handleNextAuth } from "./next-auth-handler";
import { createPages } from "./pages";

const API_PATH = /^\/(api|beta|openapi\.json)([/?]|$)/;
const DRAIN_MS = 15_000;

export async function startWeb(): Promise<{ stop(): Promise<void> }> {
  // A gigabyte's upload may take an hour. Keep-alive outlasts a proxy's, so that it never reuses a closing connection.
  const server = createServer({ requestTimeout: 3_600_000, headersTimeout: 60_000, keepAliveTimeout: 75_000 });
  const { metricsToken } = settings();
  const metrics = metricsToken ? (await import("@/lib/platform/metrics")).createMetrics() : undefined;
  const api = createApi(endpoints, metrics?.observe);
  const scrape = metrics ? createMetricsHandler(metrics, metricsToken!) : api;
  const pages = createPages(server);
  server.on("request", (request, response) => {
    const { url = "" } = request;
    if (!server.listening) response.setHeader("connection", "close");
    if (url === METRICS_PATH) return void scrape(request, response);
    const handle = url.startsWith(AUTH_PREFIX) ? handleNextAuth : API_PATH.test(url) ? api : pages;
    void handle(request, response);
  });
  await once(server.listen(settings().port, settings().host), "listening");

  return {
    async stop() {
      const closeIdle = setInterval(() => server.closeIdleConnections(), 100);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await once(server.close(), "close");
      clearInterval(closeIdle);
      clearTimeout(deadline);
    },
  };
}
