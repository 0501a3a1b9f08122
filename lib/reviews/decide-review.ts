import type { Actor, Profile } from "@/lib/accounts/actor";
import { db, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import type { Review } from "@/lib/platform/prisma-client/client";
import { sha256 } from "@/lib/platform/sha256";
import { isNarrowed } from "@/lib/validations/is-narrowed";
import { assertPending, findReview, isOwnReview, lockReview } from "./find-review";
import { queueNotices } from "./notices";
import { readSubmitted, type Submitted } from "./read-submitted";
import { bindingOf, recordReviewEvent } from "./record-review-event";
import type { DecisionRequest } from "./schemas";

/** Dismissing one's own findings counts as approving: they would reach a colleague as settled. */
export async function assertMayJudge(tx: Transaction, actor: Actor, review: Review): Promise<void> {
  if (!isOwnReview(actor, review)) return;
  const { allowSelfApproval } = await tx.customer.findUniqueOrThrow({ where: { id: review.customerId } });
  if (!allowSelfApproval)
    throw new AppError(
      "forbidden",
      "This is your own submission. Another officer must review it, unless an admin allows self-approval.",
    );
}

/** What an approval would pass over, if anything. */
function obstacleTo({ check, scope }: Submitted, dismissedCount: number, profile: Profile): string | undefined {
  const { findings, uncheckedRules, verdict } = check;
  if (findings.length > dismissedCount) return "a finding that is not dismissed";
  if (uncheckedRules.length > 0) return "a check that did not run";
  if (isNarrowed(scope, profile)) return "a check that left out some of the firm's rules";
  return findings.length === 0 && verdict !== "approved" ? `the verdict "${verdict}"` : undefined;
}

export async function decideReview(actor: Actor, id: string, { decision, comment }: DecisionRequest): Promise<Review> {
  const isApproval = decision === "approved";
  const submitted = isApproval && (await readSubmitted(await findReview(actor, id)));
  return db.$transaction(async (tx) => {
    const pending = assertPending(await lockReview(tx, actor, id));
    const where = { customerId: pending.customerId, reviewId: id };
    const dismissedCount = await tx.reviewFinding.count({ where: { ...where, outcome: "dismissed" } });
    if (submitted) {
      await assertMayJudge(tx, actor, pending);
      const obstacle = obstacleTo(submitted, dismissedCount, actor.profile);
      if (obstacle && !comment)
        throw new AppError("invalid", `comment must give a reason for approving over ${obstacle}.`);
    }
    const review = await tx.review.update({
      where: { id },
      data: {
        status: decision,
        decidedAt: new Date(),
        deciderId: actor.id,
        deciderName: actor.name,
        decisionComment: comment || null,
        selfApproved: isApproval && isOwnReview(actor, pending),
      },
    });
    const files = await tx.reviewFile.findMany({ where, orderBy: { id: "asc" } });
    await recordReviewEvent(tx, actor, "decided", review, {
      ...bindingOf(review),
      decided_at: review.decidedAt,
      self_approved: review.selfApproved,
      comment_sha256: comment ? sha256(comment) : null,
      supporting_files_sha256: files.map((file) => file.sha256),
      dismissed_count: dismissedCount,
    });
    await queueNotices(tx, actor, review, "decided");
    return review;
  });
}
