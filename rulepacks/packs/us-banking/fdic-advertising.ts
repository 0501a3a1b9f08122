import { definePack } from "@/lib/engine/define-pack";
import { advertising } from "@/rulepacks/packs/wording";

export const fdicAdvertising = definePack({
  id: "fdic_advertising",
  name: "FDIC Part 328: Deposit insurance claims",
  description: "Statements about federal deposit insurance, by banks and by anyone else.",
  framework: "FDIC",
  domain: "banking",
  jurisdictions: ["US"],
  effectiveFrom: "2022-07-05",
  lastReviewed: "2027-01-03",
  rules: [
    {
      id: "fdic_misrepresented_cover",
      name: "Deposit insurance misrepresented",
      type: "AI_SIGNAL",
      signal: "deposit_insurance_claim",
      verdict: "do_not_send",
      cite: "12 CFR 328.102(b)(1)",
      explanation: "Deposit insurance covers only deposits at an insured bank, and only against that bank's failure.",
      remediation: "Remove the claim, or name the insured bank and say what is and is not covered.",
      fix: "remove",
      flagged: ["Your crypto and stocks with us are FDIC insured against any loss."],
      passing: ["Investments are not FDIC insured and may lose value."],
    },
    {
      id: "fdic_nonbank_insured_claim",
      name: "Non-bank implies that it is insured",
      type: "COMPOSITE",
      cite: ["12 CFR 328.102(b)(5)(ii)", "12 CFR 328.102(b)(5)(i)"],
      explanation:
        "A non-bank that mentions deposit insurance must say that it is not an insured bank, that cover applies only if a bank fails, and which bank holds the deposits.",
      remediation:
        "Name the insured bank, and say that the company is not a bank and that cover applies only if the bank fails.",
      all: [
        /\b(?:our|this|the) (?:app|wallet|platform|exchange|fintech) is (?:fully )?FDIC[- ]insured\b|\bFDIC[- ]insured (?:app|wallet|platform|exchange|fintech)\b/,
      ],
      none: [/\bnot (?:an? )?(?:FDIC[- ]insured )?bank\b/, /\bmember FDIC\b/],
      within: "document",
      flagged: ["Keep your paycheck in our FDIC-insured app.", "Our exchange is FDIC insured."],
      passing: ["We are a fintech, not a bank. Deposits are held at First Plains Bank, Member FDIC."],
    },
    {
      id: "fdic_unlimited_cover",
      name: "Deposit insurance said to have no limit",
      type: "REGEX",
      verdict: "do_not_send",
      cite: "12 CFR 328.102(b)(4)(iii)",
      explanation: "Deposit insurance stops at $250,000 per depositor, per bank, for each ownership category.",
      remediation: "State the limit.",
      pattern: [
        /\bunlimited (?:FDIC|federal deposit|NCUA) (?:insurance|coverage|protection)\b/,
        /\bFDIC[- ]insured\b.{0,20}\b(?:without (?:any )?limit|with no (?:limit|cap)|no matter (?:how much|the (?:amount|balance)))/,
      ],
      fix: "remove",
      flagged: ["Enjoy unlimited FDIC insurance on your savings."],
      passing: ["Deposits are FDIC insured up to $250,000 per depositor."],
    },
    {
      id: "fdic_pass_through_conditions",
      name: "Cover above the limit with no conditions",
      type: "REQUIRE_NEAR",
      categories: advertising,
      cite: "12 CFR 328.102(b)(5)(iv)",
      explanation:
        "Cover beyond $250,000 relies on placing funds at several banks, and on the conditions for pass-through insurance.",
      remediation: "Say that funds are placed at program banks, identify them, and say that conditions apply.",
      anchor:
        /\bFDIC[- ](?:insur\w+|coverage)\b.{0,20}\bup to \$\d{1,3}(?:\.\d{1,2})? ?(?:million|M)\b|\$\d{1,3}(?:\.\d{1,2})? ?(?:million|M) (?:in|of) FDIC\b/,
      near: [
        /\b(?:pass-through|(?:program|partner|participating|network|multiple) banks|network of|sweep|ownership categor\w+)\b/,
      ],
      flagged: ["Get up to $5 million in FDIC insurance."],
      passing: [
        "Get up to $2 million in FDIC insurance through our program banks, if pass-through conditions are met.",
      ],
    },
    {
      id: "fdic_nondeposit_legend",
      name: 'Investments offered beside "Member FDIC"',
      type: "COMPOSITE",
      businessLines: ["banking"],
      categories: advertising,
      cite: ["12 CFR 328.102(b)(5)(iii)", "12 CFR 328.102(a)(3)(i)"],
      explanation:
        "Where deposits and investments are advertised together, it must be clear that the investments are not insured.",
      remediation: "Add that investment products are not FDIC insured, are not deposits and may lose value.",
      all: [
        /\b(?:invest in|buy|trade|explore|ask (?:us )?about) (?:our )?(?:\w+ )?(?:mutual funds|stocks|annuities|ETFs|crypto\w*)\b/,
        /\bmember FDIC\b/,
      ],
      none: [/\bnot (?:\w+ ){0,2}?(?:FDIC|insured)\b|\bmay lose value\b/],
      within: "document",
      fix: { insert: "Investment products are not FDIC insured, are not deposits and may lose value." },
      flagged: ["Ask us about mutual funds at any branch. Member FDIC."],
      passing: ["Ask us about mutual funds. Member FDIC. Investments are not FDIC insured and may lose value."],
    },
  ],
});
