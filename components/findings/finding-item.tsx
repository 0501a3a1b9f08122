import { Scale } from "lucide-react";
import type { ReactNode } from "react";
import { cn, SeverityBadge } from "@/components/ui";
import type { FindingCard } from "./finding-cards";
import { FixPreview } from "./fix-preview";

interface FindingItemProps {
  card: FindingCard;
  text: string;
  isActive: boolean;
  onSelect: () => void;
  actions?: ReactNode;
}

export function FindingItem({ card, text, isActive, onSelect, actions }: FindingItemProps): ReactNode {
  const rules = card.violations.filter(
    (one, index, all) => all.findIndex(({ rule_id }) => rule_id === one.rule_id) === index,
  );
  const [gravest, ...others] = rules;
  const instruction = rules.find(({ fix }) => fix.action === "warning")?.fix.human_action;
  return (
    <article
      aria-label={`Line ${card.line}: ${gravest.rule_name}`}
      aria-current={isActive || undefined}
      onClick={onSelect}
      className={cn(
        "flex flex-col gap-2.5 rounded-xl border bg-surface p-3.5 wrap-anywhere shadow-card",
        isActive ? "border-accent ring-3 ring-accent/15" : "hover:border-line-strong",
      )}
    >
      <div className="flex items-center justify-between">
        <SeverityBadge severity={card.severity} />
        <button
          type="button"
          title="Show in the text"
          className="min-h-6 text-xs text-muted tabular-nums hover:text-accent"
        >
          Line {card.line}
        </button>
      </div>
      <div>
        <h3 className="font-semibold">{gravest.rule_name}</h3>
        {/* A policy's provision can fill the pane, and push the flagged words out of it. */}
        <p className={cn("mt-0.5 text-[13px]/5 text-muted", !isActive && "line-clamp-5")}>{gravest.explanation}</p>
      </div>
      <FixPreview card={card} text={text} />
      {instruction && (
        <p className="text-[13px]/5">
          <span className="font-medium">To fix: </span>
          {instruction}
        </p>
      )}
      <ul aria-label="Citations" className="flex flex-col gap-1 text-xs/4.5 text-muted">
        {rules.map((rule) => (
          <li key={rule.rule_id} title={`${rule.explanation} ${rule.fix.human_action}`} className="flex gap-1.5">
            <Scale className="mt-0.5 size-3.5 shrink-0" />
            <span>
              <span className="font-medium text-ink">{rule.rule_ref}</span>
              {others.length > 0 && ` · ${rule.rule_name}`}
            </span>
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center gap-2 empty:hidden" onClick={(event) => event.stopPropagation()}>
        {actions}
      </div>
    </article>
  );
}
