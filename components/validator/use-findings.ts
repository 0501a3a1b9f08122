"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { api, useApiQuery, useDebounced } from "@/components/api";
import { UNREAD_PART } from "@/components/findings/check-notices";
import { toEditorText } from "@/components/findings/editor-offsets";
import { type Change, changesOf, type FindingCard, followEdits, toCards } from "@/components/findings/finding-cards";
import { MAX } from "@/lib/engine/vocabulary";
import type { MarkedText, Preview } from "@/lib/validations/result-schemas";
import type { CheckOptions, Draft } from "./use-draft";
import { markedTextPath } from "./use-store-check";

interface Checked {
  content: string;
  options: CheckOptions;
  check: Preview;
  askedAt: number;
}

export interface Findings {
  /** The latest result, which is about older text or options unless `isCurrent`. */
  check?: Preview;
  isCurrent: boolean;
  cards: FindingCard[];
  /** What Apply all does. */
  changes: Change[];
  stored?: MarkedText;
  /** The editor holds the very text of the stored check. */
  isUnedited: boolean;
  /** The stored check is of this text, with these options. */
  isRecorded: boolean;
  error: Error | null;
  retry: () => void;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Longer where a preview costs more: on Max each is a paid call, and a long text holds the engine for seconds. */
function pauseBeforePreviewMs(text: string, { model_engine }: CheckOptions): number {
  return (model_engine === MAX ? 1500 : 350) + Math.min(2000, text.length / 200);
}

/** A preview sees only the text, so it must not approve a file of which a part was never read. */
function withUnreadParts(check: Preview, stored?: MarkedText): Preview {
  const unread = stored?.check?.unchecked_rules.filter(({ rule_id }) => rule_id === UNREAD_PART) ?? [];
  if (unread.length === 0) return check;
  const overall_status = check.overall_status === "do not send" ? "do not send" : "needs_changes";
  return { ...check, overall_status, unchecked_rules: [...unread, ...check.unchecked_rules] };
}

/** The findings on the draft: its stored check while that still applies, and otherwise a preview as it is typed. */
export function useFindings({ text, options, record }: Draft): Findings {
  const storedQuery = useApiQuery<MarkedText>(markedTextPath(record?.jobId ?? ""), {
    enabled: Boolean(record),
    staleTime: Infinity,
  });
  const stored = storedQuery.data;
  const storedText = useMemo(() => stored?.content && toEditorText(stored.content), [stored]);
  const isUnedited = storedText === text;
  const isRecorded = isUnedited && same(record?.options, options);

  const content = useDebounced(text, pauseBeforePreviewMs(text, options));
  const preview = useQuery({
    queryKey: ["preview", content, options],
    queryFn: async ({ signal }): Promise<Checked> => ({
      content,
      options,
      askedAt: Date.now(),
      check: await api.post<Preview>("/api/v3/content/preview", { content, ...options }, { signal }),
    }),
    enabled: content === text && /\S/.test(text) && !isRecorded && !storedQuery.isLoading,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: options.model_engine !== MAX,
    gcTime: 0,
  });

  const isPreviewCurrent = preview.data?.content === text && same(preview.data.options, options) && !preview.isError;
  const usesStored = isRecorded || (!isPreviewCurrent && (preview.data?.askedAt ?? 0) <= storedQuery.dataUpdatedAt);
  const latest = useMemo(() => {
    const checked = usesStored ? stored : preview.data;
    if (!checked?.content || !checked.check) return undefined;
    return {
      check: usesStored ? checked.check : withUnreadParts(checked.check, stored),
      text: toEditorText(checked.content),
      cards: toCards(checked.content, checked.check),
      changes: changesOf(checked.content, checked.check),
    };
  }, [usesStored, stored, preview.data]);

  const isCurrent = isRecorded || isPreviewCurrent;
  return {
    check: latest?.check,
    isCurrent,
    cards: useMemo(() => (latest ? followEdits(latest.cards, latest.text, text) : []), [latest, text]),
    changes: (isCurrent && latest?.changes) || [],
    stored,
    isUnedited,
    isRecorded,
    error: isCurrent || content !== text ? null : preview.error,
    retry: () => void preview.refetch(),
  };
}
