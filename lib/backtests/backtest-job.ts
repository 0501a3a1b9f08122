import { z } from "zod";
import { selectManagedRules } from "@/lib/engine/catalog";
import { checkContent } from "@/lib/engine/pool";
import type { CheckResult, CustomerRules } from "@/lib/engine/types";
import { type ModelEngine, UNREAD_PART_ID } from "@/lib/engine/vocabulary";
import { loadPassages } from "@/lib/passages/load-passages";
import { db } from "@/lib/platform/database";
import type { Backtest, Prisma, Validation as Row } from "@/lib/platform/prisma-client/client";
import { defineJob } from "@/lib/platform/queue";
import type { Tenant } from "@/lib/platform/tenant";
import { checkedText } from "@/lib/validations/types";
import { readValidation } from "@/lib/validations/validation-row";
import type { Candidates, Tally } from "./types";

const PAGE_SIZE = 100;
const MAX_SAMPLES = 50;
const MIN_SAMPLES_PER_RULE = 2;
const SAVE_EVERY_MS = 500;

export function pastValidations(customerId: string, until: Date): Prisma.ValidationWhereInput {
  return { customerId, status: "completed", createdAt: { lte: until } };
}

function nextPage({ customerId, createdAt }: Backtest, { last }: Tally, wanted: number): Promise<Row[]> {
  const until = last ? new Date(last.createdAt) : createdAt;
  return db.validation.findMany({
    where: { ...pastValidations(customerId, until), NOT: last && { createdAt: until, id: { gte: last.id } } },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: Math.min(PAGE_SIZE, wanted),
  });
}

/** Runs the candidates alone, each only where the validation's own category and profile would have chosen it. */
async function recheck(tenant: Tenant, backtest: Backtest, customer: CustomerRules, row: Row): Promise<CheckResult> {
  const validation = await readValidation(tenant, row);
  const { jurisdictions, businessLines, category, extraCategory } = validation.input.scope;
  const scope = { jurisdictions, businessLines, category, extraCategory };
  const { managedIds } = backtest.candidates as unknown as Candidates;
  const fitting =
    managedIds.length > 0 ? selectManagedRules(scope, []).filter(({ id }) => managedIds.includes(id)) : [];
  return checkContent({
    content: checkedText(validation)!,
    engine: backtest.modelEngine as ModelEngine,
    scope: { ...scope, onlyRuleIds: fitting.map(({ id }) => id) },
    customer,
    concealed: validation.output!.extracted?.concealed,
  });
}

function count(
  tally: Tally,
  row: Row,
  { findings, uncheckedRules, fallback }: CheckResult,
  samplesPerRule: number,
): void {
  if (findings.length > 0) tally.flagged++;
  if (findings.length > 0 && row.verdict === "approved") tally.newlyFlagged++;
  if (uncheckedRules.some(({ ruleId }) => ruleId !== UNREAD_PART_ID)) tally.incomplete++;
  if (fallback) tally.fellBack++;
  for (const { ruleId, charFrom, charTo } of new Map(
    findings.toReversed().map((first) => [first.ruleId, first]),
  ).values()) {
    const seen = (tally.byRule[ruleId] = (tally.byRule[ruleId] ?? 0) + 1);
    // A noisy rule must not crowd the others out of the sample.
    if (seen <= samplesPerRule && tally.samples.length < 2 * MAX_SAMPLES)
      tally.samples.push({ validationId: row.id, ruleId, charFrom, charTo });
  }
  tally.last = { createdAt: row.createdAt.toISOString(), id: row.id };
}

async function runBacktest(tenant: Tenant, backtest: Backtest): Promise<void> {
  const { id, customerId, total } = backtest;
  const { custom, managedIds } = backtest.candidates as unknown as Candidates;
  const approvedPassages = await loadPassages(db, customerId);
  const customer = { key: `${customerId}:${id}`, deactivatedRuleIds: [], customRules: custom, approvedPassages };
  const samplesPerRule = Math.max(MIN_SAMPLES_PER_RULE, MAX_SAMPLES / (custom.length + managedIds.length));
  const tally = backtest.tally as unknown as Tally;
  let { checked } = backtest;
  let saved = { checked, at: Date.now() };

  /** False once the backtest is deleted, or another delivery of this job has moved it on. */
  async function save(data: Prisma.BacktestUpdateInput = {}): Promise<boolean> {
    const where = { customerId, id, checked: saved.checked, completedAt: null };
    saved = { checked, at: Date.now() };
    return (await db.backtest.updateMany({ where, data: { ...data, checked, tally: tally as object } })).count > 0;
  }

  for (let rows; checked < total && (rows = await nextPage(backtest, tally, total - checked)).length > 0;) {
    // One at a time, so that live validations never queue behind a backtest.
    for (const row of rows) {
      count(tally, row, await recheck(tenant, backtest, customer, row), samplesPerRule);
      checked++;
      if (Date.now() - saved.at >= SAVE_EVERY_MS && !(await save())) return;
    }
  }
  await save({ status: "completed", total: checked, completedAt: new Date() });
}

export const backtestJob = defineJob({
  name: "backtest.run",
  payload: z.strictObject({ backtestId: z.string() }),
  retry: { attempts: 3 },
  async run(tenant, { backtestId: id }) {
    const where = { customerId: tenant.customerId, id, completedAt: null };
    const [backtest] = await db.backtest.updateManyAndReturn({ where, data: { status: "running" } });
    if (backtest) await runBacktest(tenant, backtest);
  },
  onExhausted: ({ customerId }, { backtestId: id }) =>
    db.backtest.updateMany({
      where: { customerId, id, completedAt: null },
      data: { status: "failed", completedAt: new Date() },
    }),
});
