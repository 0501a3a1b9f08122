import { z } from "zod";
import { defineEndpoint } from "@/lib/http/define-endpoint";
import { Download } from "@/lib/http/reply";
import { AppError } from "@/lib/platform/errors";
import { storage } from "@/lib/platform/storage";
import { findValidation } from "./find-validation";
import { presentJob, presentMarkedText } from "./present-job";
import { envelopeQuerySchema } from "./request-schemas";
import { jobSchema, markedTextSchema } from "./result-schemas";

const reading = { method: "GET", permission: "validations:read", params: z.object({ job_id: z.string() }) } as const;

export const jobEndpoints = [
  defineEndpoint({
    ...reading,
    path: "/api/v3/jobs/{job_id}",
    summary: "Get a job",
    description: "A failed job is answered with 200 and its `error`.",
    query: envelopeQuerySchema,
    response: { status: 200, schema: jobSchema },
    handle: async ({ actor, params, query }) =>
      presentJob(await findValidation(actor, params.job_id), query.envelope ?? actor.profile.envelope),
  }),
  defineEndpoint({
    ...reading,
    path: "/api/v3/jobs/{job_id}/text",
    summary: "Get a job's text with its findings",
    description: "One shape for every engine and envelope, with the place of each finding.",
    response: { status: 200, schema: markedTextSchema },
    handle: async ({ actor, params }) => presentMarkedText(await findValidation(actor, params.job_id), actor.profile),
  }),
  defineEndpoint({
    ...reading,
    path: "/api/v3/jobs/{job_id}/file",
    summary: "Download a job's original file",
    response: { status: 200, contentType: "application/octet-stream" },
    async handle({ actor, params }) {
      const { file } = (await findValidation(actor, params.job_id)).input;
      if (!file) throw new AppError("not_found", "This job checked text, not a file.");
      return new Download(await storage().stream(file.key), {
        contentType: "application/octet-stream",
        filename: file.filename,
      });
    },
  }),
];
