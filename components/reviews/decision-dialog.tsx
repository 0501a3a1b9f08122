"use client";

import type { ReactNode } from "react";
import { api, useAccount, useApiMutation } from "@/components/api";
import { Alert, Button, Dialog, DialogActions, Field, Form, Textarea, useZodForm } from "@/components/ui";
import { type Decision, type DecisionRequest, decisionSchema, type ReviewView } from "@/lib/reviews/schemas";
import type { Preview } from "@/lib/validations/result-schemas";
import { reviewPath } from "./paths";
import { statusLooks } from "./review-status";

export const decisionVerbs: Record<Decision, string> = {
  approved: "Approve",
  changes_requested: "Request changes",
  rejected: "Reject",
};

function obstacleTo(review: ReviewView, check: Preview, isNarrowed: boolean): string | undefined {
  const open = review.finding_count - review.marked_findings.filter(({ outcome }) => outcome === "dismissed").length;
  if (open > 0) return "You are approving over findings that nobody has dismissed.";
  if (check.unchecked_rules.length > 0) return "Part of the check did not run.";
  if (isNarrowed) return "The check left out some of the firm's rules.";
  return review.finding_count === 0 && review.overall_status !== "approved"
    ? "The check did not pass this text."
    : undefined;
}

interface DecisionDialogProps {
  review: ReviewView;
  check: Preview;
  isNarrowed: boolean;
  decision: Decision;
  onClose: () => void;
}

export function DecisionDialog({ review, check, isNarrowed, decision, onClose }: DecisionDialogProps): ReactNode {
  const { name } = useAccount();
  const isApproval = decision === "approved";
  const obstacle = isApproval && obstacleTo(review, check, isNarrowed);
  const schema = decisionSchema.refine(({ comment }) => comment || !obstacle, {
    path: ["comment"],
    message: "Give your reason for approving.",
  });
  const form = useZodForm(schema, { decision, comment: "" });
  const decide = useApiMutation(
    (request: DecisionRequest) => api.post(`${reviewPath(review.review_id)}/decision`, request),
    {
      quiet: true,
      success: statusLooks[decision].label,
      onSuccess: onClose,
    },
  );
  return (
    <Dialog
      title={`${decisionVerbs[decision]}: ${review.title}`}
      description={`This is final. It is recorded in the name of ${name}, for this exact text.`}
      onClose={onClose}
    >
      <Form form={form} onSubmit={decide.mutateAsync}>
        {obstacle && <Alert tone="warning">{obstacle}</Alert>}
        {isApproval && review.is_own && (
          <Alert tone="warning">The record will say that you approved your own submission.</Alert>
        )}
        <Field label={isApproval && !obstacle ? "Comment (optional)" : "Reason"} error={form.formState.errors.comment}>
          <Textarea {...form.register("comment")} />
        </Field>
        <DialogActions>
          <Button
            type="submit"
            variant={decision === "rejected" ? "danger" : "primary"}
            loading={form.formState.isSubmitting}
          >
            {decisionVerbs[decision]}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
