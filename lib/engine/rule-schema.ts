import { z } from "zod";
import { signalNames } from "@/rulepacks/signals";
import { businessLines, documentCategories, judgeWindows, jurisdictions, severities } from "./vocabulary";

const id = z.string().regex(/^[a-z][a-z0-9_]*$/);
const words = z.string().min(1);

/**
 * A JavaScript pattern, run on one normalised sentence at a time: straight quotes, plain hyphens, single spaces and no
 * markup. It ignores case unless its rule is `caseSensitive`. A group named `quote` narrows what is reported.
 */
const pattern = z.instanceof(RegExp);
const signal = z.enum(signalNames);
const condition = z.union([pattern, signal]);

const citation = z.strictObject({
  framework: words,
  cite: words,
  jurisdictions: z.array(z.enum(jurisdictions)).min(1).optional(),
});

const fix = z.union([
  /** Leaves the wording to a person, with the rule's remediation as the instruction. */
  z.literal("warning"),
  /** Deletes the sentence. */
  z.literal("remove"),
  /** Replaces the match. `$1` is its first group, and "" drops the words. Capitals and a/an are mended. */
  z.strictObject({ replace: z.string() }),
  /** Adds a disclosure after the sentence. */
  z.strictObject({ insert: words }),
]);

export const checksums = ["card", "iban", "us_ssn", "us_routing", "au_tfn", "sg_nric", "hk_id", "secret"] as const;

/** What a pack sets for all of its rules, and a rule may set for itself. */
const inherited = z.strictObject({
  jurisdictions: z.array(z.enum(jurisdictions)).min(1),
  /** Runs when the firm has any of these. Left out, it runs for every firm. */
  businessLines: z.array(z.enum(businessLines)).min(1).optional(),
  /** Left out, every category but `internal_chat`. */
  categories: z.array(z.enum(documentCategories)).min(1).optional(),
  /** Fires only on text about this product: the pattern must match near the finding or in the opening lines. */
  topic: pattern.optional(),
  /** What the rule does to a message. Left out, `send_with_caution`. */
  verdict: z.enum(severities).optional(),
  /** How grave the breach is. Left out, `critical` for `do_not_send` and otherwise `major`. */
  severity: z.enum(["critical", "major", "minor"]).optional(),
  effectiveFrom: z.iso.date(),
  status: z.enum(["active", "deprecated"]).optional(),
});

const flaggedExample = z.strictObject({ text: words, quote: words.optional(), fixed: z.string().optional() });

const common = inherited.partial().extend({
  id,
  name: words,
  /** A bare string is a provision of the pack's framework. A finding shows the first for the request's countries. */
  cite: z.union([words, z.array(z.union([words, citation])).min(1)]),
  explanation: words,
  /** One sentence that tells a person what to do. */
  remediation: words,
  fix: fix.default("warning"),
  /** A sentence that matches any of these is not reported. */
  unless: z.array(pattern).default([]),
  /** A match that says "it" is not reported when the sentence before it matches this. */
  unlessItMeans: pattern.optional(),
  /** "Not", "never" or a warning such as "beware of" excuses the words after it. False where they offend regardless. */
  negatable: z.boolean().default(true),
  caseSensitive: z.boolean().default(false),
  /** The quote is personal data or a secret. */
  sensitive: z.boolean().default(false),
  /** A rule that rewrites states its output, as `fixed`, in at least one example. */
  flagged: z.array(z.union([words.transform((text): FlaggedExample => ({ text })), flaggedExample])).min(1),
  passing: z.array(words).min(1),
});

export const ruleSchema = z.discriminatedUnion("type", [
  common.extend({
    type: z.literal("LEXICON"),
    /** Whole words, where a space also matches a hyphen. A pair is a term and what replaces it. */
    terms: z.array(z.union([words, z.tuple([words, z.string()])])).min(1),
  }),
  common.extend({
    type: z.literal("REGEX"),
    pattern: z.union([pattern.transform((one) => [one]), z.array(pattern).min(1)]),
    checksum: z.enum(checksums).optional(),
    /** Must match within a few words of the match. */
    context: pattern.optional(),
    /** More patterns, so distinctive that they need no context. */
    unmistakable: z.array(pattern).default([]),
  }),
  common.extend({
    type: z.literal("REQUIRE_NEAR"),
    anchor: condition,
    /** The disclosure: any of these, or each of them with `needsAll`. */
    near: z.array(pattern).min(1),
    needsAll: z.boolean().default(false),
    /** Left out, anywhere in the document. A disclosure in a footnote counts at any distance. */
    distanceChars: z.int().positive().optional(),
  }),
  common
    .extend({
      type: z.literal("COMPOSITE"),
      /** The first condition (of `all`, or else of `any`) is the one that is quoted, negated and fixed. */
      all: z.array(condition).default([]),
      any: z.array(condition).default([]),
      none: z.array(condition).default([]),
      within: z.enum(judgeWindows).default("sentence"),
    })
    .refine((rule) => rule.all.length + rule.any.length > 0, "Give `all` or `any`."),
  common.extend({
    type: z.literal("AI_SIGNAL"),
    signal,
    /** What a language model is asked. Left out, the signal's description. */
    prompt: words.optional(),
    /** A catch-all. It stays quiet where a sector's own rule for the same country reports the same sentence. */
    general: z.boolean().default(false),
  }),
]);

export const packSchema = inherited.extend({
  id,
  name: words,
  description: words,
  /** The body or law that its rules cite, such as "FINRA". */
  framework: words,
  domain: words,
  version: words.default("1.0.0"),
  lastReviewed: z.iso.date(),
  rules: z.array(ruleSchema).min(1),
});

export type Condition = z.output<typeof condition>;
export type Checksum = (typeof checksums)[number];
export type FlaggedExample = z.output<typeof flaggedExample>;
export type RuleDefinition = z.input<typeof ruleSchema>;
export type PackDefinition = z.input<typeof packSchema>;
