"use client";

import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { categoryOf } from "@/components/activity/activity-columns";
import { useApiQuery, useCan } from "@/components/api";
import { MarkedText } from "@/components/findings/marked-text";
import { Alert, ButtonLink, Card, Facts, PageHeader, QueryState, Time } from "@/components/ui";
import { markedTextPath } from "@/components/validator/use-store-check";
import type { Firm } from "@/lib/accounts/schemas";
import type { ReviewView } from "@/lib/reviews/schemas";
import type { MarkedText as StoredText } from "@/lib/validations/result-schemas";
import { FindingMarks } from "./finding-marks";
import { reviewPath } from "./paths";
import { ReviewActions } from "./review-actions";
import { ReviewChanges } from "./review-changes";
import { ReviewComments } from "./review-comments";
import { ReviewStatusBadge, statusLooks } from "./review-status";
import { SupportingFiles } from "./supporting-files";

function Hash({ value }: { value: string }): ReactNode {
  return (
    <code title={value} className="text-xs">
      {value.slice(0, 16)}…
    </code>
  );
}

function Standing({ review: { status, decision, next_review_id: nextId } }: { review: ReviewView }): ReactNode {
  const { label, tone } = statusLooks[status];
  return (
    <>
      {decision && (
        <Alert
          tone={tone}
          title={
            <>
              {label} by {decision.by} on <Time value={decision.at} format="full" />
            </>
          }
        >
          {decision.self_approved && <p>Self-approved: this was their own submission, which an admin had allowed.</p>}
          <p className="whitespace-pre-wrap">{decision.comment}</p>
        </Alert>
      )}
      {nextId && (
        <Alert
          action={
            <ButtonLink size="sm" className="-my-1" href={`/reviews/${nextId}`}>
              Open it
            </ButtonLink>
          }
        >
          There is a later revision.
        </Alert>
      )}
    </>
  );
}

function Review({ review }: { review: ReviewView }): ReactNode {
  const stored = useApiQuery<StoredText>(markedTextPath(review.job_id));
  const firm = useApiQuery<Firm>("/api/firm").data;
  const isOpenToOfficer = useCan("reviews:decide") && review.status === "pending";
  const canJudge = isOpenToOfficer && (!review.is_own || firm?.allow_self_approval === true);
  const fileUrl = `/api/v3/jobs/${review.job_id}/file`;
  return (
    <>
      <PageHeader
        back={{ href: "/reviews", label: "Reviews" }}
        title={review.title}
        badge={<ReviewStatusBadge status={review.status} />}
        description={
          <>
            {review.revision > 1 && `Revision ${review.revision} · `}Submitted by {review.submitted_by} ·{" "}
            <Time value={review.submitted_at} />
          </>
        }
        actions={<ReviewActions review={review} stored={stored.data} canJudge={canJudge} />}
      />
      <div className="flex flex-col gap-5">
        <Standing review={review} />
        {stored.data?.narrowed && (
          <Alert tone="warning">
            This check left out some of the firm&apos;s rules, jurisdictions or business lines.
          </Alert>
        )}
        {isOpenToOfficer && firm && !canJudge && (
          <Alert>This is your own submission, so another officer must review it.</Alert>
        )}
        <Card>
          <Facts
            facts={{
              "Prepared by": review.preparer,
              Audience: review.audience,
              "Checked as": stored.data && categoryOf(stored.data),
              "First use": <Time value={review.first_use_on} format="date" />,
              "Last use": review.last_use_on ? <Time value={review.last_use_on} format="date" /> : "Not set",
              File: stored.data?.filename && (
                <a href={fileUrl} className="link">
                  {stored.data.filename}
                </a>
              ),
              "SHA-256 of the text": <Hash value={review.text_sha256} />,
              "SHA-256 of the file": review.file_sha256 && <Hash value={review.file_sha256} />,
            }}
          />
        </Card>
        {review.previous_review_id && <ReviewChanges review={review} />}
        <QueryState query={stored}>
          {({ content, check, filename }) => (
            <MarkedText
              content={content!}
              check={check!}
              filename={filename}
              fileUrl={fileUrl}
              cardActions={(card) => (
                <FindingMarks review={review} content={content!} check={check!} card={card} canMark={canJudge} />
              )}
            />
          )}
        </QueryState>
        <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
          <ReviewComments review={review} />
          <SupportingFiles review={review} />
        </div>
      </div>
    </>
  );
}

export function ReviewPage(): ReactNode {
  const query = useApiQuery<ReviewView>(reviewPath(useParams<{ id: string }>().id), { refetchInterval: 10_000 });
  return <QueryState query={query}>{(review) => <Review key={review.review_id} review={review} />}</QueryState>;
}
