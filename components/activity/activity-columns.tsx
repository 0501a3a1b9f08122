import Link from "next/link";
import type { ReactNode } from "react";
import { Badge, categoryLabels, type Column, plural, VerdictBadge } from "@/components/ui";
import type { Activity } from "@/lib/activities/schemas";
import type { DocumentCategory } from "@/lib/engine/vocabulary";

export function Outcome({ activity: { status, overall_status } }: { activity: Activity }): ReactNode {
  if (overall_status) return <VerdictBadge verdict={overall_status} />;
  if (status === "failed") return <Badge tone="danger">Failed</Badge>;
  return <Badge>{status === "queued" ? "Queued" : "Checking"}</Badge>;
}

export function categoryOf({ document_category }: Pick<Activity, "document_category">): string {
  return categoryLabels[document_category as DocumentCategory];
}

function Subject({ activity }: { activity: Activity }): ReactNode {
  const { job_id, title, filename, excerpt, rule_ids } = activity;
  const notes = [categoryOf(activity), rule_ids.length > 0 && `${plural(rule_ids.length, "rule")} broken`];
  return (
    <>
      <Link
        href={`/activity/${job_id}`}
        prefetch={false}
        className="font-medium wrap-anywhere after:absolute after:inset-0"
      >
        <span className="line-clamp-2 md:line-clamp-1">{title || filename || excerpt || job_id}</span>
      </Link>
      <p className="line-clamp-1 text-xs text-muted">{notes.filter(Boolean).join(" · ")}</p>
    </>
  );
}

export const activityColumns: Column<Activity>[] = [
  { header: "Communication", className: "w-full", cell: (activity) => <Subject activity={activity} /> },
  { header: "Verdict", cell: (activity) => <Outcome activity={activity} /> },
  { header: "Checked by", from: "md", cell: ({ actor }) => <p className="max-w-40 truncate">{actor.name}</p> },
];
