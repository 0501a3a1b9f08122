import type { CheckResult, RuleScope } from "@/lib/engine/types";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import type { Review } from "@/lib/platform/prisma-client/client";
import { sha256 } from "@/lib/platform/sha256";
import { tenantOf } from "@/lib/platform/tenant";
import { checkedText } from "@/lib/validations/types";
import { readValidation } from "@/lib/validations/validation-row";

export interface Submitted {
  text: string;
  scope: RuleScope;
  check: CheckResult;
}

/** A review's text and findings. Refuses a stored text or file hash that is no longer the one that was submitted. */
export async function readSubmitted(review: Review): Promise<Submitted> {
  const { customerId, validationId: id } = review;
  const row = await db.validation.findFirst({ where: { customerId, id } });
  if (!row) throw new AppError("not_found", "The validation of this review has expired.");
  const validation = await readValidation(tenantOf(customerId), row);
  const text = checkedText(validation)!;
  if (sha256(text) !== review.textSha256 || (validation.input.file?.sha256 ?? null) !== review.fileSha256)
    throw new AppError("conflict", "The stored content is not what was submitted. Check it and submit it again.");
  return { text, scope: validation.input.scope, check: validation.output!.check };
}
