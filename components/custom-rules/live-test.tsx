"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, useDebounced } from "@/components/api";
import { Alert, Card, Field, plural, Textarea } from "@/components/ui";
import type { RuleDefinition } from "@/lib/rules/schemas";
import type { Preview } from "@/lib/validations/result-schemas";

const QUOTES_SHOWN = 10;

function Outcome({ checks }: { checks: Preview[] }): ReactNode {
  const [unchecked] = checks.flatMap((check) => check.unchecked_rules);
  const violations = checks.flatMap((check) => check.violations).sort((a, b) => a.char_from - b.char_from);
  if (unchecked)
    return (
      <Alert tone="danger" title="The rule could not run">
        {unchecked.reason}
      </Alert>
    );
  if (violations.length === 0) return <Alert tone="success" title="The rule lets this pass" />;
  const fixed = checks.length === 1 && checks[0].suggested_content;
  return (
    <Alert tone="warning" title={`The rule flags ${plural(violations.length, "place")}`}>
      <ul>
        {violations.slice(0, QUOTES_SHOWN).map(({ line_number, quote }, index) => (
          <li key={index}>
            Line {line_number}: “{quote}”
          </li>
        ))}
      </ul>
      {fixed && (
        <p className="mt-2 line-clamp-6 whitespace-pre-wrap">
          <b className="font-semibold">Fixed: </b>
          {fixed}
        </p>
      )}
    </Alert>
  );
}

/** `rules` is undefined while the form is incomplete. */
export function LiveTest({ rules }: { rules?: RuleDefinition[] }): ReactNode {
  const [text, setText] = useState("");
  const typed = JSON.stringify(rules && text.trim() ? rules.map((rule) => ({ rule, content: text })) : []);
  const settled = useDebounced(typed);
  const trial = useQuery({
    queryKey: ["rule-test", settled],
    queryFn: ({ signal }) =>
      Promise.all(
        (JSON.parse(settled) as object[]).map((body) =>
          api.post<Preview>("/api/policies/rules/test", body, { signal }),
        ),
      ),
    placeholderData: keepPreviousData,
  });

  function outcome(): ReactNode {
    if (!text.trim()) return null;
    if (!rules) return <Alert>Fill in the rule to try it.</Alert>;
    if (trial.error) return <Alert tone="danger">{trial.error.message}</Alert>;
    return trial.data?.length ? <Outcome checks={trial.data} /> : null;
  }

  return (
    <Card title="Try it" description="Checked as you type. Nothing is saved.">
      <Field label="Sample text">
        <Textarea rows={6} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <div className="mt-4 empty:hidden" aria-busy={typed !== settled || trial.isFetching}>
        {outcome()}
      </div>
    </Card>
  );
}
