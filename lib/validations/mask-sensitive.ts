import type { CheckResult, Place } from "@/lib/engine/types";

const MASK = "••••";
/** With no bound, a word of millions of letters overflows the stack. */
const TOKEN = /[\p{L}\p{N}]{1,10000}/gu;
/** A value can touch its label, as in "SSN123", or a script that has no spaces. */
const PARTS = [/\d{3,}/g, /[a-z\d]{3,}/g];

type Findings = Pick<CheckResult, "findings" | "suppressed" | "unreported">;

export function sensitivePlaces({ findings, suppressed, unreported = [] }: Findings): Place[] {
  return [...[...findings, ...suppressed].filter(({ sensitive }) => sensitive), ...unreported];
}

/**
 * Hides the personal data and secrets that a check detected, in any text that may repeat them: a quote, a line, a
 * title, a file name. It goes word by word, so a value stays hidden where it is cut short or run together.
 */
export function maskerFor(check: Findings): (text: string) => string {
  const hidden = new Set<string>();
  for (const { quote } of sensitivePlaces(check)) {
    const tokens = quote.normalize("NFKC").toLowerCase().match(TOKEN) ?? [];
    for (const token of [...tokens, tokens.join("")]) if (token) hidden.add(token);
  }
  if (hidden.size === 0) return (text) => text;
  const isHidden = (token: string): boolean =>
    hidden.has(token) || PARTS.some((part) => token.match(part)?.some((found) => hidden.has(found)));
  return (text) => text.replace(TOKEN, (token) => (isHidden(token.normalize("NFKC").toLowerCase()) ? MASK : token));
}
