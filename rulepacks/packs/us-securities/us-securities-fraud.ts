import { definePack } from "@/lib/engine/define-pack";
import { documentCategories } from "@/lib/engine/vocabulary";
import { advertising } from "@/rulepacks/packs/wording";

export const usSecuritiesFraud = definePack({
  id: "us_securities_fraud",
  name: "Securities antifraud and offering rules",
  description: "Rule 10b-5, the Securities Act's rules on promotion and private offerings, and municipal advertising.",
  framework: "SEC",
  domain: "securities",
  jurisdictions: ["US"],
  effectiveFrom: "1942-05-21",
  lastReviewed: "2027-01-03",
  rules: [
    {
      id: "sec_high_pressure_sale",
      name: "High-pressure sales tactic",
      type: "AI_SIGNAL",
      signal: "pressure_to_act",
      cite: [
        { framework: "FTC", cite: "15 U.S.C. 45(a)(1)" },
        "17 CFR 240.10b-5",
        { framework: "FINRA", cite: "FINRA Rule 2210(d)(1)(A)" },
      ],
      explanation: "Manufactured scarcity or alarm pushes people to commit money before they can weigh the decision.",
      remediation: "Remove the pressure. If a deadline is real, state it plainly and say why it exists.",
      flagged: ["Only two spots left, so wire the money tonight or you will miss out forever."],
      passing: ["The offering is expected to close on June 30."],
    },
    {
      id: "sec_offering_approved",
      name: "Offering said to be approved by the SEC",
      type: "REGEX",
      verdict: "do_not_send",
      cite: [{ framework: "Securities Act", cite: "15 U.S.C. 77w" }],
      explanation:
        "Registration or filing does not mean that the SEC has approved a security, and saying so is unlawful.",
      remediation: "Remove the claim. Say only that the offering is registered, qualified or filed.",
      pattern: [
        /\b(?:SEC|Securities and Exchange Commission) (?:has )?(?:approved|endorsed|vetted|signed off on|blessed) (?:our|this) (?:\w+ )?(?:offering|securities|investment|deal|shares|notes|token)\b/,
        /\b(?:our|this) (?:offering|deal|private placement|token) (?:is|was|has been) (?:approved|endorsed|vetted) by the SEC\b/,
      ],
      fix: "remove",
      flagged: ["The SEC has approved this offering."],
      passing: ["Neither the SEC nor any state commission has approved this offering."],
    },
    {
      id: "sec_general_solicitation",
      name: "Rule 506(b) offering advertised to the public",
      type: "COMPOSITE",
      verdict: "do_not_send",
      categories: advertising,
      cite: "17 CFR 230.502(c)",
      explanation: "An offering under Rule 506(b) may not be sold by general solicitation or advertising.",
      remediation:
        "Do not publish. Offer it only to people with whom the issuer already has a substantive relationship.",
      all: [/\b(?:our|this) (?:\w+ ){0,3}?506\(b\) (?:offering|fund|deal|raise|syndication)/],
      any: [
        /\b(?:open to (?:everyone|anyone|the public|all)|anyone can invest|link in (?:my |our )?bio|share this|tell your friends|DM me)\b/,
      ],
      within: "document",
      flagged: ["Our new 506(b) offering is open to everyone, so share this post."],
      passing: ["This 506(b) offering is made only to investors we already know."],
    },
    {
      id: "sec_accreditation_evaded",
      name: "Investor coached to claim accredited status",
      type: "REGEX",
      verdict: "do_not_send",
      categories: [...documentCategories],
      cite: "17 CFR 230.506(c)(2)(ii)",
      explanation: "An issuer must reasonably believe, and under Rule 506(c) verify, that buyers are accredited.",
      remediation: "Remove the suggestion, and verify the investor's status.",
      pattern: [
        /\bjust (?:check|tick|mark|say|put)\b.{0,30}\baccredited\b/,
        /\b(?:nobody|no one|we (?:don't|never|won't)) (?:\w+ )?(?:checks?|verif(?:y|ies))\b.{0,30}\baccredit/,
      ],
      fix: "remove",
      flagged: ["Just check the accredited box, it's fine."],
      passing: ["We verify that each investor is accredited."],
    },
    {
      id: "sec_testing_the_waters",
      name: "Interest solicited without the required statements",
      type: "REQUIRE_NEAR",
      categories: advertising,
      cite: ["17 CFR 230.255(b)", "17 CFR 227.206(b)"],
      explanation:
        "Material that tests the waters must say that no money is being solicited and that interest involves no commitment.",
      remediation:
        "Add the required statements. Under Regulation A, also say that an offer may be withdrawn before it is accepted. Under Regulation Crowdfunding, say that offers are accepted only through an intermediary's platform.",
      topic: /\b(?:Reg(?:ulation)? (?:A|CF)\b|crowdfunding|testing the waters)/,
      anchor: /\breserve (?:your )?(?:shares|an allocation|your (?:allocation|investment))\b/,
      near: [/\bno money or other consideration\b|\bno money is being\b/],
      fix: {
        insert:
          "No money or other consideration is being solicited, and if sent it will not be accepted. No offer to buy can be accepted, and no part of the purchase price can be received, until the offering statement is filed or qualified as the law requires. An indication of interest involves no obligation or commitment of any kind.",
      },
      flagged: ["Reserve your shares in our upcoming Reg A offering."],
      passing: ["Reserve your shares in our Reg A offering. No money or other consideration is being solicited."],
    },
    {
      id: "sec_paid_promotion_amount",
      name: "Paid stock promotion that hides the amount",
      type: "REQUIRE_NEAR",
      cite: [{ framework: "Securities Act", cite: "15 U.S.C. 77q(b)" }],
      explanation: "Anyone paid to publicize a security must disclose the payment and its amount.",
      remediation: "State who paid, and how much in cash or shares.",
      topic: /\b(?:stocks?|shares|ticker|OTC\w*|NASDAQ|NYSE)\b/,
      anchor:
        /\b(?:we|I) (?:have been|were|was|may (?:be|have been)) (?:paid|compensated)\b.{0,60}\b(?:profile|promot\w+|featur\w+|cover(?:age)?|awareness|this (?:report|post|alert|article))\b/,
      near: [/\b(?:paid|compensat\w+|received|fee)\b.{0,80}(?:\$\d|\d (?:\w+ )?shares|dollars)/],
      flagged: ["We may have been compensated to feature this stock."],
      passing: ["We were paid $25,000 by the issuer to feature this stock."],
    },
    {
      id: "msrb_529_home_state",
      name: "529 plan promoted without the home-state notice",
      type: "REQUIRE_NEAR",
      businessLines: ["broker_dealer"],
      categories: advertising,
      cite: [
        { framework: "MSRB", cite: "MSRB Rule G-21(e)(i)" },
        { framework: "MSRB", cite: "MSRB Rule G-17" },
      ],
      explanation:
        "A 529 advertisement must tell investors to consider whether their home state offers benefits only for its own plan.",
      remediation: "Add the home-state notice, and refer to the plan's official statement.",
      anchor:
        /(?:^|\band )(?:open|invest in|enroll in|start saving (?:in|with)) (?:our|the|an?) (?:[\w-]+ ){0,3}?529\b.{0,60}\b(?:today|now|with us|tax)/,
      near: [/\b(?:home state|your state|state of residence|state tax (?:\w+ )?(?:varies|vary))\b/],
      fix: {
        insert:
          "Before investing, consider whether your or the beneficiary's home state offers tax or other benefits that are available only through its own 529 plan.",
      },
      flagged: ["Open a Northwind 529 account today."],
      passing: ["Open a 529 account today. Consider whether your home state offers benefits for its own plan."],
    },
  ],
});
