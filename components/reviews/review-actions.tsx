"use client";

import { ArrowRight, CalendarDays, FileCheck, PencilLine, ScrollText, Send, Undo2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api, useApiMutation, useApiQuery, useCan } from "@/components/api";
import { Button, ButtonLink, ConfirmDialog, Menu, MenuItem } from "@/components/ui";
import { useReplaceDraft } from "@/components/validator/use-draft";
import { type Decision, decisions, type ReviewList, type ReviewView } from "@/lib/reviews/schemas";
import type { MarkedText } from "@/lib/validations/result-schemas";
import { DatesDialog } from "./dates-dialog";
import { DecisionDialog, decisionVerbs } from "./decision-dialog";
import { reviewPath, REVIEWS_PATH } from "./paths";
import { SubmitDialog } from "./submit-dialog";

function NextInQueue(): ReactNode {
  const next = useApiQuery<ReviewList>(REVIEWS_PATH, { query: { status: "pending", limit: 1 } }).data?.reviews[0];
  return (
    next && (
      <ButtonLink icon={ArrowRight} href={`/reviews/${next.review_id}`}>
        Next in the queue
      </ButtonLink>
    )
  );
}

interface ReviewActionsProps {
  review: ReviewView;
  /** Nobody decides before the text is on the screen. */
  stored?: MarkedText;
  canJudge: boolean;
}

export function ReviewActions({ review, stored, canJudge }: ReviewActionsProps): ReactNode {
  const router = useRouter();
  const replaceDraft = useReplaceDraft();
  const isOfficer = useCan("reviews:decide");
  const canReadRecords = useCan("records:read");
  const [dialog, setDialog] = useState<Decision | "dates" | "withdraw" | "resubmit">();
  const withdraw = useApiMutation(() => api.post(`${reviewPath(review.review_id)}/withdraw`), { quiet: true });
  const close = (): void => setDialog(undefined);
  const check = stored?.check;
  const isPending = review.status === "pending";
  const canResubmit = review.is_own && !isPending && review.status !== "approved" && !review.next_review_id;
  const decision = decisions.find((one) => one === dialog);

  return (
    <>
      {canJudge &&
        decisions.toReversed().map((one) => (
          <Button
            key={one}
            disabled={!check}
            variant={one === "approved" ? "primary" : "secondary"}
            onClick={() => setDialog(one)}
          >
            {decisionVerbs[one]}
          </Button>
        ))}
      {canResubmit && (
        <Button
          variant="primary"
          icon={PencilLine}
          disabled={!stored}
          onClick={() => replaceDraft(stored!) && router.push(`/validator?revises=${review.review_id}`)}
        >
          Revise
        </Button>
      )}
      {canReadRecords && review.status === "approved" && (
        <ButtonLink icon={FileCheck} href={`/api/records/approval/${review.job_id}`} target="_blank">
          Approval record
        </ButtonLink>
      )}
      {isOfficer && !isPending && <NextInQueue />}
      <Menu label="More actions">
        <MenuItem icon={CalendarDays} onSelect={() => setDialog("dates")}>
          Change the dates of use
        </MenuItem>
        <MenuItem icon={ScrollText} onSelect={() => router.push(`/activity/${review.job_id}`)}>
          Open the validation
        </MenuItem>
        {canResubmit && (
          <MenuItem icon={Send} onSelect={() => setDialog("resubmit")}>
            Resubmit the same text
          </MenuItem>
        )}
        {isPending && review.is_own && (
          <MenuItem danger icon={Undo2} onSelect={() => setDialog("withdraw")}>
            Withdraw
          </MenuItem>
        )}
      </Menu>
      {decision && check && (
        <DecisionDialog
          review={review}
          check={check}
          isNarrowed={stored.narrowed}
          decision={decision}
          onClose={close}
        />
      )}
      {dialog === "dates" && <DatesDialog review={review} onClose={close} />}
      {dialog === "resubmit" && (
        <SubmitDialog
          jobId={review.job_id}
          previous={review}
          onClose={close}
          onSubmitted={({ review_id }) => router.push(`/reviews/${review_id}`)}
        />
      )}
      {dialog === "withdraw" && (
        <ConfirmDialog
          danger
          title="Withdraw this submission?"
          description="It leaves the queue and stays in the records. You can submit it again."
          confirmLabel="Withdraw"
          onConfirm={() => withdraw.mutateAsync()}
          onClose={close}
        />
      )}
    </>
  );
}
