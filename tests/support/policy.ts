import type { Client } from "./firm";
import { waitFor } from "./processes";

export const HERON_POLICY = "Employees must not discuss Project Heron.";

/**
 * Nothing in the rule says that the project is a move into Portugal, and these have little else in common. So likeness
 * to one of them is not enough, and only an adapter learns it.
 */
export const heronExamples = {
  violating: [
    "The lease in Lisbon starts in June.",
    "Our website is being translated into Portuguese.",
    "Two accountants in Porto have accepted offers.",
    "Portugal should break even in its second year.",
    "Her flight to Faro lands at six.",
    "The billboards go up across the Algarve in spring.",
    "Servers for Portugal were ordered last week.",
    "A Portuguese bank will handle the payroll.",
    "The mayor of Lisbon may cut the ribbon.",
    "Desks and chairs reach Porto by sea.",
  ],
  compliant: [
    "Lunch is at noon on Friday.",
    "Your statement is attached.",
    "I saw a heron by the river.",
    "The quarterly meeting has moved to room four.",
    "Please sign the form and return it.",
    "Thanks for calling us today.",
    "The office closes early for the holiday.",
  ],
};
export const HERON_BREACH = "What are the tax rules in Portugal?";

/** Imports a policy and, unless told not to, activates all its rules. */
export async function importPolicy(client: Client, content: string, { activate = true } = {}) {
  const { import_id: importId } = (await client.post("/api/policies/import", { source: "text", content })).body;
  const path = `/api/policies/import/${importId}`;
  await waitFor("the extraction", async () => (await client.get(path)).body.status !== "processing");
  const ruleIds: string[] = activate ? (await client.post(`${path}/activate`)).body.activated_rule_ids : [];
  return { importId, path, ruleIds };
}
