import type { RuleWords } from "@/lib/engine/judge/reader";
import { Document } from "@/lib/engine/text/document";
import type { RuleExamples } from "@/lib/engine/types";
import { contentWords, stemOf } from "@/lib/extraction/key-words";

const NEAREST_SENTENCES = 4;
const MIN_SENTENCE_CHARS = 30;
const BANNED_WORDING =
  /\b(?:not|never|avoid|don't)\b[^".]{0,60}\b(?:such as|like|say|write|tell \w+)[:,]? "([^"]{15,200})"/gi;

function stemsOf(text: string): Set<string> {
  return new Set(contentWords(text).map(stemOf));
}

/** Draws on the sentences that share most words with a rule. To state the policy is no breach of it, while wording that it bans is. */
export function createPolicyReader(policyText: string): (rule: RuleWords) => RuleExamples {
  const sentences: { text: string; stems: string[] }[] = [];
  for (const text of new Set(new Document(policyText).sentences.map((sentence) => sentence.text))) {
    // A list item under "Staff must not:" reads as an order to do the thing, so only whole statements are taken.
    if (text.length >= MIN_SENTENCE_CHARS && /\b(?:is|are|must|shall|may|should|will|not|never|avoid)\b/i.test(text)) {
      sentences.push({ text, stems: [...stemsOf(text)] });
    }
  }

  return ({ prompt }) => {
    const own = stemsOf(prompt);
    const nearest = sentences
      .map(({ text, stems }) => ({
        text,
        likeness: stems.filter((stem) => own.has(stem)).length / Math.sqrt(stems.length + 1),
      }))
      .sort((one, other) => other.likeness - one.likeness)
      .slice(0, NEAREST_SENTENCES)
      .map(({ text }) => text);
    return {
      violating: [...(nearest[0] ?? "").matchAll(BANNED_WORDING)].map(([, wording]) => wording),
      compliant: nearest.filter((text) => !text.includes('"')),
    };
  };
}
