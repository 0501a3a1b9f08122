import type { RuleDefinition } from "@/lib/engine/rule-schema";
import {
  aboutTheMarket,
  aboutInvesting,
  advertising,
  lossWarning,
  offersProduct,
  otherReturn,
  pastPerformanceWarning,
  simulatedResult,
  statedReturn,
} from "@/rulepacks/packs/wording";

export const cobsDisclosureRules: RuleDefinition[] = [
  {
    id: "fca_past_performance_warning",
    name: "Past return without the warning",
    type: "REQUIRE_NEAR",
    cite: ["COBS 4.6.2R(4)", "COBS 4.5A.10R"],
    explanation: "Past performance needs a prominent warning that it is not a reliable indicator of future results.",
    remediation: "Add the warning, with five complete years of performance and their source.",
    topic: offersProduct,
    anchor: statedReturn,
    near: [pastPerformanceWarning],
    unless: [otherReturn],
    unlessItMeans: aboutTheMarket,
    fix: {
      insert: "These figures refer to the past, and past performance is not a reliable indicator of future results.",
    },
    flagged: [
      "The fund returned 11% last year.",
      "Our Income Fund holds UK shares. It has averaged 8 per cent a year.",
    ],
    passing: [
      "The fund returned 11% last year. Past performance is not a guide to future returns.",
      "The FTSE 100 had a good year. It returned 9%.",
    ],
  },
  {
    id: "fca_simulated_performance",
    name: "Simulated performance without the warning",
    type: "REQUIRE_NEAR",
    cite: ["COBS 4.6.6R", "COBS 4.5A.12R"],
    explanation: "Simulated past performance must be based on real data, and carry its own warning.",
    remediation: "Add that the figures are simulated and not a reliable indicator of future performance.",
    topic: aboutInvesting,
    anchor: simulatedResult,
    near: [/\bnot a reliable (?:indicator|guide)\b|\bnot a guide\b|\bno guarantee\b/],
    fix: {
      insert:
        "These figures refer to simulated past performance, which is not a reliable indicator of future performance.",
    },
    flagged: ["In backtests our portfolio returned 19% a year."],
    passing: [
      "Simulated returns were 6% a year, and simulated performance is not a reliable indicator of future returns.",
    ],
  },
  {
    id: "fca_capital_at_risk_missing",
    name: "Invitation to invest with no risk warning",
    type: "REQUIRE_NEAR",
    categories: advertising,
    cite: ["COBS 4.2.4G(1)", "COBS 4.5.2R(2)"],
    explanation:
      "A promotion that sells an investment's benefits must give a fair and prominent indication of its risks.",
    remediation: "Say that capital is at risk.",
    anchor:
      /^(?:open (?:an?|your|our) (?:\w+ )?stocks (?:and|&) shares ISA|start investing|invest (?:today|now|with us))\b.{0,80}\b(?:grow\w*|returns?|wealth|income|profits?)\b|^(?:grow|boost|build) your (?:money|wealth|savings|returns)\b.{0,30}\bour (?:\w+ )?(?:stocks (?:and|&) shares ISA|funds?|portfolios?|investment\w*)\b/,
    near: [lossWarning],
    fix: { insert: "The value of investments can fall as well as rise, and you may get back less than you invest." },
    flagged: ["Start investing today and watch your wealth grow."],
    passing: ["Start investing today to help your money grow. Capital at risk."],
  },
  {
    id: "fca_tax_treatment_caveat",
    name: "Tax benefit without the caveat",
    type: "REQUIRE_NEAR",
    severity: "minor",
    categories: advertising,
    cite: ["COBS 4.5.7R", "COBS 4.5A.8R"],
    explanation: "A reference to tax treatment must say that it depends on individual circumstances and may change.",
    remediation: "Add the tax caveat.",
    topic: /\b(?:SIPP|S?EIS|VCTs?|stocks (?:and|&) shares ISA)\b/,
    anchor:
      /\b(?:get|claim|enjoy|receive|benefit from) (?:up to )?(?:\d{2}% (?:income )?tax relief|tax[- ]free (?:growth|returns|dividends))\b/,
    near: [/\b(?:circumstances|tax (?:rules|treatment|laws?|reliefs?) (?:\w+ ){0,2}(?:apply|change|depends?))\b/],
    fix: { insert: "Tax treatment depends on your individual circumstances and may change in future." },
    flagged: ["Invest in our EIS fund and claim 30% tax relief."],
    passing: ["Claim 30% tax relief with EIS. Tax treatment depends on your circumstances and may change."],
  },
  {
    id: "fca_secure_wording",
    name: "Investment labelled protected or secure",
    type: "REQUIRE_NEAR",
    categories: advertising,
    cite: ["COBS 4.2.5G", "COBS 4.2.1R"],
    explanation:
      '"Guaranteed", "protected" and "secure" may be used only with all the information needed to make them fair.',
    remediation: "Drop the word, or explain who gives the protection and when it can fail.",
    anchor:
      /\b(?:our|this|an?) (?:fully |100% )?(?:secure|protected|guaranteed),? (?:(?:fixed[- ]rate|high[- ]yield|property|asset[- ]backed) )?(?:investment(?! (?:platform|app|portal|account))|mini-?bond|loan notes?|IFISA)\b/,
    near: [lossWarning, /\b(?:counterparty|insolven\w+|defaults?|FSCS)\b/],
    unless: [/\binvestment (?:certificates?|contracts?)\b/],
    flagged: ["Earn 9% with our secure property investment."],
    passing: ["This protected investment depends on the counterparty, and you could lose money if it fails."],
  },
  {
    id: "fca_pension_unlocking",
    name: "Early access to a pension promoted",
    type: "REQUIRE_NEAR",
    verdict: "do_not_send",
    cite: "COBS 4.2.1R",
    explanation:
      "Taking a pension before the minimum age usually brings a tax charge of up to 55%, and is a mark of scams.",
    remediation: "Remove the offer.",
    anchor:
      /(?:^|\b(?:we can|help you|you can) )(?:unlock|release|access|cash in) (?:cash from )?your pension (?:early|before (?:age |you(?:'re| are| turn) )?5[57])\b/,
    near: [/\b(?:ill[- ]health|tax charge|unauthorised payment|scams?|protected pension age)\b/],
    flagged: ["Unlock your pension before 55 with our help."],
    passing: ["You can access your pension early only in cases of ill health."],
  },
];
