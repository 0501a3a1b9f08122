import { managedRuleById } from "@/lib/engine/catalog";
import { groupBy } from "@/lib/engine/text/spans";
import { db } from "@/lib/platform/database";
import type { Backtest } from "@/lib/platform/prisma-client/client";
import type { Tenant } from "@/lib/platform/tenant";
import { sensitivePlaces } from "@/lib/validations/mask-sensitive";
import { checkedText, type Validation } from "@/lib/validations/types";
import { readValidation } from "@/lib/validations/validation-row";
import type { BacktestMatch, BacktestView } from "./schemas";
import type { Candidates, Sample, Tally } from "./types";

const CONTEXT_CHARS = 80;
const MAX_QUOTE_CHARS = 400;

function offsetAfter(text: string, codePoints: number): number {
  let at = 0;
  for (let left = codePoints; left > 0; left--) at += text.codePointAt(at)! > 0xffff ? 2 : 1;
  return at;
}

function presentMatch(validation: Validation, { ruleId, charFrom, charTo }: Sample): BacktestMatch {
  const { check } = validation.output!;
  const text = checkedText(validation)!;
  const [start, end] = [Math.max(0, charFrom - CONTEXT_CHARS), Math.min(charTo, charFrom + MAX_QUOTE_CHARS)];
  const offset = offsetAfter(text, start);
  const characters = [...text.slice(offset, offset + 2 * (end + CONTEXT_CHARS - start))];
  // By position, not by word: a draft rule can match in the middle of a card number.
  for (const place of sensitivePlaces(check))
    characters.fill("•", Math.max(0, place.charFrom - start), Math.max(0, place.charTo - start));
  const excerpt = (from: number, to: number): string => characters.slice(from - start, to - start).join("");
  const [before, after] = [excerpt(start, charFrom), excerpt(end, end + CONTEXT_CHARS)];
  return {
    job_id: validation.id,
    submitted_at: validation.createdAt.toISOString(),
    submitted_by: validation.by.name,
    overall_status: check.verdict,
    rule_id: ruleId,
    before: charFrom > CONTEXT_CHARS ? before.replace(/^\S*/, "…") : before,
    quote: excerpt(charFrom, end),
    after: [...after].length < CONTEXT_CHARS ? after : after.replace(/\S*$/, "…"),
  };
}

/** Quoted from the validations themselves, so that one that has expired is left out. */
async function readMatches(tenant: Tenant, samples: Sample[]): Promise<BacktestMatch[]> {
  const matches: BacktestMatch[] = [];
  for (const [id, ofValidation] of groupBy(samples, ({ validationId }) => validationId)) {
    const row = await db.validation.findFirst({ where: { customerId: tenant.customerId, id } });
    const validation = row && (await readValidation(tenant, row));
    if (validation) matches.push(...ofValidation.map((sample) => presentMatch(validation, sample)));
  }
  return matches;
}

export async function presentBacktest(tenant: Tenant, backtest: Backtest): Promise<BacktestView> {
  const { custom, managedIds } = backtest.candidates as unknown as Candidates;
  const tally = backtest.tally as unknown as Tally;
  return {
    backtest_id: backtest.id,
    status: backtest.status as BacktestView["status"],
    total: backtest.total,
    checked: backtest.checked,
    flagged: tally.flagged,
    newly_flagged: tally.newlyFlagged,
    incomplete: tally.incomplete,
    fell_back: tally.fellBack,
    rules: [...custom, ...managedIds.flatMap((id) => managedRuleById.get(id) ?? [])]
      .map(({ id, name }) => ({ rule_id: id, name, flagged: tally.byRule[id] ?? 0 }))
      .sort((one, other) => other.flagged - one.flagged),
    matches: backtest.status === "completed" ? await readMatches(tenant, tally.samples) : [],
  };
}
