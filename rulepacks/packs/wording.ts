import { outwardCategories } from "@/lib/engine/define-pack";
import type { DocumentCategory } from "@/lib/engine/vocabulary";

// Audiences.

/** Where a rule asks for a legend that an advertisement must carry and a one-to-one reply need not. */
export const advertising: DocumentCategory[] = ["retail_communication", "social_media"];
export const retailAudience = outwardCategories.filter((category) => category !== "institutional_communication");

// Topics.

export const aboutInvesting =
  /\b(?:invest\w*|funds?|stocks?|shares?|bonds?|portfolios?|trad(?:e|es|ing)|returns?|profits?|yields?|ETFs?)\b/;
export const aboutPerformance =
  /\b(?:return(?:s|ed)?|performance|IRR|MOIC|strateg(?:y|ies)|composite|funds?|portfolios?)\b/;
export const aboutAdvice =
  /\b(?:invest\w*|broker\w*|advis\w+|portfolios?|stocks?|wealth|retirement|financial plan\w*)\b/;
export const aboutFutures =
  /\b(?:futures|forex|FX|foreign (?:currency|exchange)|currency trading|commodit(?:y|ies) (?:pools?|trading|options?)|pips|e-minis?|binary options?)\b/;
export const aboutCrypto =
  /\b(?:crypto(?:s|currenc\w+|-?assets?)?|bitcoin|BTC|ethereum|stablecoins?|altcoins?|digital assets?|virtual assets?|(?:payment|e-money|utility) tokens?|token (?:sale|presale|holders?)|staking|DeFi|NFTs?|USD[CT])\b/;
export const aboutCredit = /\b(?:loans?|credit|mortgages?|borrow\w*|financ(?:e|ing)|refinanc\w+|lend\w*|HELOC)\b/;
export const aboutHousing =
  /\b(?:apartments?|for rent|rentals?|tenants?|landlords?|bedrooms?|[1-5] ?(?:BR|bed)|condos?|townho\w+|duplex|listings?|neighbou?rhoods?|studio)\b/;
export const aboutInsurance = /\b(?:insur\w+|annuit\w+|policy|policies|premiums?|death benefit|IUL)\b/;
export const aboutRegisteredFund = /\b(?:mutual funds?|ETFs?|NAV|share class|class [ACIR] shares|ticker|no-load)\b/;
export const aboutVariableProduct = /\b(?:variable (?:annuit\w+|(?:universal )?life)|VUL)\b/;
export const aboutOptions =
  /\b(?:options? (?:trad\w+|strateg\w+|contracts?|account|income|premiums?)|(?:trad(?:e|ing)|sell(?:ing)?|writ(?:e|ing)|call|put) options|covered calls?|(?:sell(?:ing)?|writ(?:e|ing)|secured) puts|iron condors?|credit spreads|0DTE)\b/;
export const aboutMortgages = /\b(?:mortgages?|refinanc\w+|refi|home (?:loans?|equity)|HELOC)\b/;
export const aboutDebt =
  /\b(?:debts?|past[- ]due|overdue|arrears|collect(?:ion|or)s?|owed?|unpaid|delinquent|balance|pay)\b/;

// Claims that call for a disclosure.

/** A share of something, or a measure of a company's business, is not a return. */
const percent = String.raw`\+?[\d.]{1,6} ?(?:%|per ?cent)(?! (?:of|revenue|sales|earnings|organic|market share|(?:\w+ )?margins?)\b)`;
const hasDone = String.raw`(?:(?:has|have|had) )?(?:(?:also|already|since|consistently|historically) )?`;
const aboutFigure = String.raw`(?:(?:an?|over|about|around|roughly|almost|nearly|just|more than|us|investors|impressive|remarkable|strong|solid|stellar|whopping|average|annual|annuali[sz]ed|cumulative|total|net|gross|returns?|gains?|of) ){0,6}`;
const gained = String.raw`${hasDone}(?:(?:returned|gained|earned|delivered|generated|achieved|averaged|posted|produced|enjoyed|compounded at) ${aboutFigure}|(?:is|are|was|were) up (?:over |nearly )?|an? (?:[\w-]+ ){0,3}?return of |(?:outperformed|beat(?:en)?) (?:[\w&]+ ){1,4}by )${percent}`;
const returnWas = String.raw`(?:[\w-]+ ){0,3}?returns? (?:(?:in|for|over|since|last) (?:[\w-]+ ){1,4}?)?(?:was|were|is|has been|came to) ${aboutFigure}${percent}`;
const lastPeriod = String.raw`(?:(?:in|over|since|during|for|last|this|so far|year[- ]to[- ]date)\b[\w' -]{0,35},? )`;
/** What follows a product's name: "gained 9%", ", launched in 2015, has averaged 8%" or "'s return was 9%". */
const itsReturn = String.raw`(?:(?:,[^,]{1,60},|,? which|[^,]{0,60}, and ${lastPeriod}?it)? ${gained}|'s ${returnWas})`;

export const statedFundReturn = new RegExp(
  String.raw`\b(?:fund|ETF|(?:unit|investment) trust|our (?:[\w-]+ ){0,2}?funds)(?: \(\w{2,6}\))?${itsReturn}`,
);
export const statedStrategyReturn = new RegExp(
  String.raw`\b(?:(?:our|my|the|this) (?:[\w-]+ ){0,3}?(?:strategy|(?<!(?:Nasdaq|NYSE|TSX|Shanghai|Shenzhen|Jakarta) )composite|(?:model|managed) portfolio)|(?:our|my) (?:[\w-]+ ){0,2}?(?:portfolios?|clients|investors|picks))${itsReturn}`,
);
const returnOfNamedProduct = [
  statedFundReturn.source,
  statedStrategyReturn.source,
  String.raw`\b(?:the|this) portfolio${itsReturn}`,
  String.raw`^(?:our )?net IRR (?:of|is) ${percent}`,
  String.raw`${percent} (?:\w+ ){1,4}since (?:inception|launch)\b`,
];
/** A sentence that leaves the product to be understood. Growth, or a day's move, is market news. */
const returnOfImpliedProduct = [
  String.raw`^${lastPeriod}?(?:it(?:'s)? ${gained}|it's up ${aboutFigure}${percent}|its ${returnWas})(?! (?:growth|today|yesterday|after|on (?:\w+day|the (?:day|news)))\b)`,
  String.raw`^${lastPeriod}?(?:we(?:'ve)? )?${hasDone}(?:returned ${aboutFigure}${percent}|averaged ${aboutFigure}${percent} (?:a year|per year|annually))`,
];
/** Use it with `offersProduct` as the topic, since "it gained 9%" is as often an index or a company. */
export const statedReturn = new RegExp([...returnOfNamedProduct, ...returnOfImpliedProduct].join("|"));
export const offersProduct = new RegExp(
  [
    String.raw`\b(?<!\b(?:to|will|your|monetary|hedge|pension|wealth|endowment|emergency|average|typical) )(?:fund|ETF|(?:unit|investment) trust)\b(?! (?:managers|flows|inflows|outflows|industry)\b)`,
    String.raw`\b(?:our|this) (?:[\w-]+ ){1,3}?(?:strategy|portfolio)\b`,
    ...returnOfNamedProduct,
  ].join("|"),
);
/** A return that is not a promotion of the firm's own product. */
export const otherReturn =
  /\b(?:your|pension|endowment|hedge|sovereign|average|typical|median|loan|credit|lease) (?:\w+ )?(?:fund|strategy|portfolio)\b|\b(?:if|suppose|say|imagine|for example)\b/;
/** A sentence whose subject is an index, a market or a commodity, and which names no fund. */
export const aboutTheMarket =
  /^(?!.*\b(?:fund|ETF|trust|strategy|portfolio)\b)(?:the )?(?:[\w&.'-]+ ){0,3}?(?:index|benchmark|market|sector|economy|S&P|Nasdaq|Dow|Russell|FTSE|DAX|Nikkei|MSCI|gold|oil|bitcoin)\b/;
export const simulatedResult =
  /\b(?:back-?test(?:s|ed|ing)?|(?:simulated|hypothetical) (?:performance|results?|returns?|trad\w+|track record))\b.{0,80}?(?:\d ?%|\b(?:beat|outperformed|never lost|doubled|tripled)\b)|\d ?%.{0,60}?\b(?:back-?test(?:s|ed|ing)?|in simulat(?:ed trading|ions?))\b|\b(?:strategy|model|system|algorithm|signals|portfolio) would have (?:returned|made|earned|gained|turned|grown)\b|\b(?:had you|if you(?:'d| had)?) (?:invested|put|followed)\b.{0,30}\bour\b.{0,50}\bwould (?:now )?(?:have|be)\b/;
export const cryptoInvitation =
  /(?:^|\b(?:and|now|(?:way|place|app) to) )(?:buy|trade|invest in|start (?:buying|trading|investing in))(?:,| and| &)? (?:(?:sell|and|store|hold|over|[\d+]{1,5}|your first),? ){0,4}(?:crypto(?:s|currenc\w+|assets)?|bitcoin|BTC|ethereum)\b(?! only| if| at your)/;

// Disclosures, in their usual wordings.

export const pastPerformanceWarning =
  /\b(?:past|historical|previous|prior) (?:\w+ )?(?:performance|results?|returns?)\b.{0,100}?(?:\b(?:no|not|cannot|never)\b|n't\b)|\b(?:no|not an?|not) (?:reliable )?(?:guarantee|guide|indicat\w+|predict\w*|assurance)\b.{0,30}\bfuture\b|n't (?:predict|guarantee|indicate)\b.{0,20}\bfuture\b|\bfuture (?:results|returns|performance) (?:may|will|can|could) (?:differ|vary)\b/;
export const lossWarning =
  /\b(?:risks? of (?:\w+ )?loss|loss of (?:\w+ )?(?:principal|capital|money)|(?:may|can|could|might|to) (?:also )?lose|(?:capital|money|principal) (?:is )?at risk|(?:involves?|carr(?:y|ies)|entails?|subject to) (?:[\w-]+ ){0,4}risks?|(?:go|move) down|(?:fall|down) as well as|(?:can|may|could) (?:fall|fluctuate|decline)|get back less|high[- ]risk|volatile|speculative|risky)\b/;
export const standardPeriods =
  /\b(?:1|one)[- ]?(?:,|years?\b|yr\b).{0,80}\b(?:5|five)[- ]{0,2}(?:,|and\b|years?\b|yr\b)|\b(?:5|five|10|ten)[- ](?:years?|yrs?)\b.{0,60}\b(?:1|one|3|three|5|five|10|ten)[- ](?:years?|yrs?)\b|^\W*(?:5|10)[- ](?:years?|yrs?)\b|\bstandardi[sz]ed (?:\w+ )?(?:performance|returns?)\b/;
export const aprStated = /\bAPRC?s?\b|\bannual percentage rates?\b/;
export const optOutOffered =
  /\b(?:unsubscribe|opt[- ]?out|(?:reply|text|txt|send) "?stop|stop"? to (?:end|cancel|quit|stop)|(?:manage|update|change) (?:your )?(?:e-?mail |communication )?preferences|no longer (?:wish|want) to receive)\b/;
export const claimsPayingAbility = /\bclaims[- ]paying\b|\b(?:financial strength|ability to pay claims)\b/;
