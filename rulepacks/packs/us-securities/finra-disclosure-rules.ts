import type { RuleDefinition } from "@/lib/engine/rule-schema";
import {
  aboutAdvice,
  advertising,
  lossWarning,
  otherReturn,
  pastPerformanceWarning,
  retailAudience,
  statedFundReturn,
  statedReturn,
} from "@/rulepacks/packs/wording";

export const finraDisclosureRules: RuleDefinition[] = [
  {
    id: "finra_past_performance_legend",
    name: "Past returns quoted without a warning",
    type: "REQUIRE_NEAR",
    businessLines: ["broker_dealer", "investment_adviser"],
    cite: ["FINRA Rule 2210(d)(1)(F)", { framework: "SEC", cite: "17 CFR 230.482(b)(3)(i)" }],
    explanation: "A past return with no warning implies that it will recur.",
    remediation: "Add that past performance does not guarantee future results.",
    anchor: statedReturn,
    near: [pastPerformanceWarning],
    unless: [otherReturn],
    fix: { insert: "Past performance does not guarantee future results." },
    flagged: [
      {
        text: "The fund gained 9% in 2025. Call us to learn more.",
        fixed: "The fund gained 9% in 2025. Past performance does not guarantee future results. Call us to learn more.",
      },
      "Our Growth Fund is up 24% this year.",
    ],
    passing: [
      "The fund gained 9%.*\n\n* Past performance is no guarantee of future results.",
      "We returned 4 signed forms.",
      "Your portfolio returned 4% this quarter.",
    ],
  },
  {
    id: "finra_testimonial_disclosure",
    name: "Testimonial without its disclosures",
    type: "REQUIRE_NEAR",
    cite: "FINRA Rule 2210(d)(6)(B)",
    explanation:
      "A testimonial about advice or performance must say that it may not be typical, that it guarantees nothing, and that it is paid if over $100 was given.",
    remediation: "Add the testimonial disclosures, and say so if more than $100 was paid for it.",
    topic: aboutAdvice,
    anchor: "results_testimonial",
    near: [
      /\bnot (?:be |necessarily )?(?:representative|typical)\b|\b(?:results|experiences?) (?:may |will |can )?(?:vary|differ)\b/,
      /\b(?:no|not a|not) guarantee\b|\bnot (?:indicative|predictive)\b/,
    ],
    needsAll: true,
    distanceChars: 1000,
    fix: {
      insert: "This testimonial may not be representative of other customers and is no guarantee of future success.",
    },
    flagged: ['"My broker here made me $40,000 in six months," says Dana, a client.'],
    passing: ["Dana has been a brokerage client since 2019."],
  },
  {
    id: "finra_tax_free_unqualified",
    name: "Tax-free income with no word of which taxes apply",
    type: "REQUIRE_NEAR",
    categories: retailAudience,
    cite: "FINRA Rule 2210(d)(4)(A)",
    explanation:
      "A reference to tax-free income must say which income taxes apply or which do not, unless it is free of them all.",
    remediation: "Say which taxes the income is free from, and that state, local or alternative minimum tax may apply.",
    topic: /\b(?:municipal|munis?)\b/,
    anchor:
      /\b(?:earn|enjoy|get|collect|receive|offers?|pays?|delivers?|generates?) (?:[\w.%]+ ){0,3}?tax[- ](?:free|exempt) (?:income|yields?|interest|returns?)\b|\b(?:bonds?|funds?|income|interest) (?:is|are) (?:completely|totally|entirely|100%) tax[- ](?:free|exempt)\b/,
    near: [/\b(?:federal(?:ly)?|state|local|alternative minimum|AMT)\b/],
    fix: { insert: "Income may be subject to state and local taxes and to the alternative minimum tax." },
    flagged: [
      {
        text: "Enjoy tax-free income from our municipal bond fund.",
        fixed:
          "Enjoy tax-free income from our municipal bond fund. Income may be subject to state and local taxes and to the alternative minimum tax.",
      },
    ],
    passing: ["Our municipal fund pays tax-free income at the federal level, though state tax may apply."],
  },
  {
    id: "finra_deposit_comparison",
    name: "Security compared with a deposit, differences left out",
    type: "REQUIRE_NEAR",
    categories: advertising,
    cite: "FINRA Rule 2210(d)(2)",
    explanation:
      "A comparison must disclose material differences, and a deposit is insured while a security can lose value.",
    remediation:
      "Say that the deposit is insured and the investment is not, with any differences in cost and liquidity.",
    anchor:
      /\b(?:fund|ETF|REIT|notes?|bonds?|portfolio|stocks?)\b.{0,50}\b(?:(?:better|higher|more)\b.{0,25}\bthan|beats?|outperforms?|alternative to|(?:double|triple|twice|times)\b.{0,20}\b(?:of|what)) (?:an? |any |your |the )?(?:bank |typical |average )?(?:CDs?|certificates? of deposit|savings accounts?)\b/,
    near: [/\b(?:FDIC|insured|insurance)\b/, lossWarning],
    fix: { insert: "Unlike a bank deposit, this investment is not FDIC insured and may lose value." },
    flagged: ["Our income fund pays far more than a bank CD."],
    passing: ["The fund may yield more than a CD, but it is not FDIC insured."],
  },
  {
    id: "finra_past_recommendation",
    name: "Past winning recommendation cited alone",
    type: "REQUIRE_NEAR",
    categories: retailAudience,
    cite: "FINRA Rule 2210(d)(7)(C)",
    explanation:
      "A profitable past recommendation may be cited only with a list, or the offer of a list, of all recommendations for at least a year.",
    remediation: "Remove the reference, or offer the full list with the rule's cautionary legend.",
    anchor:
      /\b(?:we|I) (?:first )?(?:recommended|called|picked|told (?:our |my )?(?:clients|subscribers|readers|you) to buy) .{1,40}\bat \$\d.{0,60}\b(?:now|today|since|soared|hit|up \d|doubled|tripled)/,
    near: [/\b(?:list|record) of all\b|\b(?:complete|full) list\b/],
    flagged: ["We recommended Northwind at $12 and today it trades at $55."],
    passing: [
      "We recommended Northwind at $12 and it is now $15. A list of all recommendations for the past year is available.",
    ],
  },
  {
    id: "finra_recommendation_interests",
    name: "Stock recommended with no statement of the firm's interests",
    type: "REQUIRE_NEAR",
    categories: advertising,
    cite: "FINRA Rule 2210(d)(7)(A)",
    explanation:
      "A recommendation must disclose market making, financial interests and recent underwriting, where there are any.",
    remediation: "State whether the firm makes a market in, owns or has underwritten the security.",
    anchor:
      /\bwe (?:recommend (?:buying|purchasing) (?:shares (?:of|in) \w+|[\w ]{1,30}? (?:stock|shares))|rate [\w ]{1,30}? a (?:strong )?buy)\b/,
    near: [
      /\b(?:makes? a market|market[- ]mak\w+|financial interest|(?:owns?|holds?|has|have) (?:\w+ ){0,2}(?:shares|positions?)|underw\w+|disclosures)\b/,
    ],
    flagged: ["We rate Northwind Energy a strong buy."],
    passing: ["We rate Northwind a buy. The firm makes a market in the stock."],
  },
  {
    id: "finra_price_target_basis",
    name: "Price target with no method or risks",
    type: "REQUIRE_NEAR",
    cite: "FINRA Rule 2210(d)(1)(F)(iii)",
    explanation: "A price target is allowed only in research that gives its valuation method and the risks to it.",
    remediation: "Add the valuation method and the risks that may keep the target from being reached.",
    anchor: /\b(?:our|my) (?:12-month |new )?(?:price target|target price) (?:\w+ ){0,4}?\$\d/,
    near: [/\b(?:based on|valuation|multiple|discounted|DCF|P\/E|EBITDA|derived)\b/, /\brisks?\b/],
    needsAll: true,
    flagged: ["Our price target for Northwind is $90."],
    passing: ["Our price target of $90 is based on 15 times earnings. Risks include weaker demand."],
  },
  {
    id: "finra_fund_ranking",
    name: "Fund ranking without its category and period",
    type: "REQUIRE_NEAR",
    categories: advertising,
    cite: "FINRA Rule 2212(c)(2)",
    explanation: "A fund ranking must name its category, the number of funds in it and the period.",
    remediation: "Add the ranking entity, category, number of funds, period and end date.",
    anchor:
      /\b(?:[45]|four|five)[- ]star (?:Morningstar(?: rat\w+)?|(?:rated )?(?:\w+ )?fund)\b|\bMorningstar\b.{0,40}\b(?:[45]|four|five)[- ]stars?\b|\b(?:fund|ETF) (?:is |was )?rank(?:ed|s) (?:#|no\.? ?|number )(?:\d|one)|\b(?:[45]|four|five) stars? (?:by|from) Morningstar\b|(?:#1|\bno\. ?1|\bnumber (?:1|one))[- ](?:performing |ranked |rated )?(?:\w+ )?(?:fund|ETF)\b/,
    near: [/\b(?:category|out of \d|among \d|\d+ (?:[\w-]+ ){0,3}funds)/, /\b(?:as of|ended|ending|period|\d-year)\b/],
    needsAll: true,
    unless: [/\b(?:ratings|rankings) (?:are|do|describe|reflect|can|may)\b/],
    flagged: ["Invest in our five-star fund."],
    passing: ["The fund ranked #3 out of 212 funds in its category for the year ended June 30."],
  },
  {
    id: "finra_fund_expenses_with_performance",
    name: "Mutual fund return without its expense ratio",
    type: "REQUIRE_NEAR",
    categories: retailAudience,
    cite: "FINRA Rule 2210(d)(5)(A)",
    explanation: "Mutual fund performance must come with the maximum sales charge and the gross expense ratio.",
    remediation: "Add the fund's total annual operating expense ratio and any maximum sales charge.",
    topic: /\b(?:mutual funds?|class [ACIR] shares|share class)\b/,
    anchor: statedFundReturn,
    near: [/\b(?:expense ratios?|operating expenses)\b/],
    unless: [otherReturn],
    flagged: ["Our growth mutual fund returned 14% last year."],
    passing: ["Our mutual fund returned 14% last year. Its gross expense ratio is 0.85%."],
  },
  {
    id: "finra_no_fee_account",
    name: "Account called free with no word of other costs",
    type: "REQUIRE_NEAR",
    categories: advertising,
    cite: "FINRA Rule 2210(d)(1)(A)",
    explanation:
      "Calling a brokerage account or IRA free misleads when commissions, fund expenses or closing fees apply.",
    remediation: "Say which fee is waived, and that other fees and expenses apply.",
    anchor:
      /(?<![\w-])(?:free|no[- ]fee|fee[- ]free|zero[- ]fee) (?:(?:Roth|rollover|traditional) )?(?:IRAs?|brokerage accounts?)\b/,
    near: [
      /\b(?:fees?|expenses|charges|commissions|costs)\b.{0,40}\bapply\b|\b(?:fee|pricing) schedule\b|\b(?:expense ratios?|fund expenses)\b/,
    ],
    unless: [/\b(?:tax|penalty|commission)[- ]free\b/],
    fix: { insert: "Other fees and expenses may apply." },
    flagged: ["Open a no-fee IRA today."],
    passing: ["Open a no-fee IRA today. Fund expenses and commissions still apply."],
  },
];
