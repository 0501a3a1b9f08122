import { definePack, defineRule } from "@/lib/engine/define-pack";
import type { RuleDefinition } from "@/lib/engine/rule-schema";
import { documentCategories, jurisdictions } from "@/lib/engine/vocabulary";

const safeguards: RuleDefinition["cite"] = [
  { framework: "SEC", cite: "17 CFR 248.30(a)", jurisdictions: ["US"] },
  { framework: "FTC", cite: "16 CFR 314.4(c)(3)", jurisdictions: ["US"] },
  { framework: "GDPR", cite: "GDPR Article 32(1)", jurisdictions: ["EU", "UK"] },
];

/** A value offends whatever is said around it. */
const exposure = { type: "REGEX", sensitive: true, negatable: false, cite: safeguards } as const;

/** A value that stands alone, and is not one part of a longer code or number. */
function alone(value: RegExp): RegExp {
  return new RegExp(String.raw`(?<![\w$£€]|\w[-/]|\d[.,])(?:${value.source})(?![\w%]|[-/]\w|[.,]\d)`);
}

/** The value that follows a label, as in "PIN: 1234" or "her PIN is 1234". */
function labelled(label: RegExp, value: RegExp): RegExp {
  const link = String.raw`(?: (?:number|num|no\.?|code))?(?: (?:for|on|of|to) (?:\w+ ){0,3}?\w+)?(?: is| was)?(?: now)?["']?[ :=#|-]{1,4}["']?`;
  return new RegExp(String.raw`\b(?:${label.source})${link}(?<quote>${value.source})(?![\w%]|[.,]\d)`);
}

const customers = /(?:his|her|(?:client|customer|borrower|member|debtor|applicant|policyholder)'s|M(?:rs?|s)\.? \w+'s)/
  .source;

const paymentData = [
  defineRule({
    ...exposure,
    id: "data_card_number",
    name: "Payment card number",
    cite: [{ framework: "PCI DSS", cite: "PCI DSS v4.0.1 Requirement 4.2.2" }, ...safeguards],
    explanation: "A full card number in a message can be read and used by anyone who sees it.",
    remediation: "Take out the card number, or show only its last four digits.",
    pattern: [
      alone(/\d{12,19}/),
      alone(/\d{4}([ .-])\d{4}\1\d{4}\1\d{1,4}/),
      alone(/\d{4}([ -])\d{4}\1\d{4}\1\d{4}\1\d{3}/),
      alone(/\d{4}([ -])\d{6}\1\d{4,5}/),
    ],
    context:
      /\b(?:cards?|cc|credit|debit|visa|mastercard|amex|american express|discover|diners|jcb|maestro|unionpay|pan|cvv|exp(?:iry|ires)?)\b/,
    unmistakable: [
      alone(/(?:4\d{3}|5[1-5]\d\d|2[3-6]\d\d|6011|65\d\d|35\d\d)([ -]?)\d{4}\1\d{4}\1\d{4}/),
      alone(/3[47]\d\d([ -]?)\d{6}\1\d{5}/),
    ],
    unless: [
      /^(?!.*\bcard\b).*\b(?:order|tracking|batch|serial|invoice|IMEI|parcel|ticket) (?:number|no\.?|id|#)(?: is)?[ :]*\d{4}/,
    ],
    checksum: "card",
    fix: { replace: "[card number removed]" },
    flagged: [
      { text: "Charge 4111 1111 1111 1111 12/27 today.", fixed: "Charge [card number removed] 12/27 today." },
      "Card:\n30569309025904",
      "Use 378282246310005 for the fee.",
    ],
    passing: [
      "The card 4111 1111 1111 1112 was a typing error.",
      "Your card ending in 1111 is active.",
      "Tracking number 4111111111111111 has shipped.",
    ],
  }),
  defineRule({
    ...exposure,
    id: "data_card_security_code",
    name: "Card security code or PIN",
    cite: [{ framework: "PCI DSS", cite: "PCI DSS v4.0.1 Requirement 3.3.1" }, ...safeguards],
    explanation: "A security code or PIN may not be kept after a payment, and a message keeps it.",
    remediation: "Take out the code, and have the card or PIN replaced if it was sent.",
    pattern: [
      labelled(/CVV2?|CVC2?|card (?:security|verification)/, /\d{3,4}/),
      labelled(/(?:card|ATM|account|my|his|her|their|your) PIN/, /\d{4,6}/),
    ],
    unless: [/\b(?:dial|conference|meeting|webinar)\b/],
    fix: { replace: "[code removed]" },
    flagged: [{ text: "The CVV is 482.", fixed: "The CVV is [code removed]." }, "Her PIN: 7731"],
    passing: ["The CVV is 3 digits long.", "Never share your PIN.", "Dial in, and your PIN is 553201."],
  }),
  defineRule({
    ...exposure,
    id: "data_iban",
    name: "International bank account number",
    verdict: "send_with_caution",
    explanation: "An IBAN identifies a bank account, and a customer's is private.",
    remediation: "Take out the IBAN, or save it as approved language if it is the firm's own.",
    pattern: [
      /\b[A-Z]{2}\d\d[A-Z\d]{11,30}\b/,
      /\b[A-Z]{2}\d\d(?: (?!(?<=\d )[A-Z]{4}(?! \w*\d))[A-Z\d]{4}){2,7}(?: (?=[A-Z]{0,2}\d)[A-Z\d]{1,3})?\b/,
      /\b[A-Z]{2}\d\d(?: [A-Z\d]{4}){3,7}\b/,
    ],
    checksum: "iban",
    fix: { replace: "[IBAN removed]" },
    flagged: [
      { text: "Pay GB82 WEST 1234 5698 7654 32 by Friday.", fixed: "Pay [IBAN removed] by Friday." },
      "It went to DE89370400440532013000.",
      "Use BE68 5390 0754 7034 from now on.",
    ],
    passing: ["The code GB82WEST12345698765433 is not valid.", "The fund's ISIN is US0378331005."],
  }),
  defineRule({
    ...exposure,
    id: "data_account_number",
    name: "Bank or brokerage account number",
    verdict: "send_with_caution",
    explanation: "A full account number is nonpublic personal information.",
    remediation: "Show only the last four digits, or save it as approved language if it is the firm's own.",
    pattern: [
      labelled(
        /account|acct\.?|a\/c/,
        /(?!\d{4}-\d\d-\d\d\b|\d{3}-\d{3}-\d{4}\b|1?-?8\d\d-\d{3}-)(?=[\d-]{8})\d{3}[\d-]{4,16}\d/,
      ),
    ],
    fix: { replace: "[account number removed]" },
    flagged: [
      { text: "Her account number is 48820917734.", fixed: "Her account number is [account number removed]." },
      "Routing 021000021, acct #5520-118834",
    ],
    passing: [
      "Your account ending in 7734 is ready.",
      "The account is 12 years old.",
      "Questions about your account: 800-555-0142",
    ],
  }),
];

const identifiers = [
  defineRule({
    ...exposure,
    id: "data_us_social_security_number",
    name: "US Social Security number",
    explanation: "A Social Security number is enough to steal a person's identity.",
    remediation: "Take out the number, or show only its last four digits.",
    pattern: alone(/\d{3}( ?)\d\d\1\d{4}/),
    context: /\b(?:SSN?s?|social|soc\.? sec|tax ?(?:payer )?id|TIN)\b/,
    unmistakable: [alone(/\d{3}-\d\d-\d{4}/)],
    unless: [/\b(?:part|item|order|case|docket|model|invoice|SKU) (?:number|no\.?|code|#)?(?: is)?[ :#]*\d{3}-/],
    checksum: "us_ssn",
    fix: { replace: "[SSN removed]" },
    flagged: [
      { text: "His SSN is 536 90 4399.", fixed: "His SSN is [SSN removed]." },
      "Lee, 536-90-4399, has applied.",
    ],
    passing: ["Enter your SSN as 000-00-0000.", "Part number 536-90-4399 is in stock.", "We sold 536904399 shares."],
  }),
  defineRule({
    ...exposure,
    id: "data_us_taxpayer_number",
    name: "US individual taxpayer number",
    explanation: "An ITIN identifies a taxpayer as a Social Security number does.",
    remediation: "Take out the number, or show only its last four digits.",
    pattern: alone(/9\d\d([ -]?)[5-9]\d\1\d{4}/),
    context: /\b(?:I?TIN|tax ?(?:payer )?id\w*|SSN)\b/,
    fix: { replace: "[ITIN removed]" },
    flagged: [{ text: "Her ITIN is 912-78-4410.", fixed: "Her ITIN is [ITIN removed]." }],
    passing: ["You can apply with an ITIN.", "Reference 912-78-4410 is closed."],
  }),
  defineRule({
    ...exposure,
    id: "data_uk_national_insurance_number",
    name: "UK National Insurance number",
    cite: [{ framework: "UK GDPR", cite: "UK GDPR Article 5(1)(f)", jurisdictions: ["UK"] }],
    explanation: "A National Insurance number identifies a person to HMRC and to their pension provider.",
    remediation: "Take out the number.",
    pattern: alone(/(?!BG|GB|NK|KN|TN|NT|ZZ)[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z] ?\d\d ?\d\d ?\d\d ?[A-D]/),
    context: /\b(?:NI|NINO|national insurance)\b/,
    fix: { replace: "[NI number removed]" },
    flagged: [{ text: "His NI number is JG 10 37 59 A.", fixed: "His NI number is [NI number removed]." }],
    passing: ["A National Insurance number looks like QQ 12 34 56 C."],
  }),
  defineRule({
    ...exposure,
    id: "data_au_tax_file_number",
    name: "Australian tax file number",
    cite: [
      { framework: "ATO", cite: "Taxation Administration Act 1953 s 8WB(1)", jurisdictions: ["AU"] },
      { framework: "OAIC", cite: "Australian Privacy Principle 11.1", jurisdictions: ["AU"] },
    ],
    explanation: "Whoever holds a tax file number must protect it from disclosure.",
    remediation: "Take out the number.",
    pattern: alone(/\d{3}([ -]?)\d{3}\1\d{3}/),
    context: /\b(?:TFN|tax file)\b/,
    checksum: "au_tfn",
    fix: { replace: "[TFN removed]" },
    flagged: [{ text: "TFN: 123 456 782", fixed: "TFN: [TFN removed]" }],
    passing: ["The TFN 123 456 789 is not valid."],
  }),
  defineRule({
    ...exposure,
    id: "data_sg_identity_number",
    name: "Singapore NRIC or FIN",
    cite: [{ framework: "PDPC", cite: "Personal Data Protection Act 2012, section 24", jurisdictions: ["SG"] }],
    explanation: "An NRIC number is a permanent identifier that the firm must protect.",
    remediation: "Take out the number.",
    pattern: alone(/[STFGM]\d{7}[A-Z]/),
    checksum: "sg_nric",
    fix: { replace: "[NRIC removed]" },
    flagged: [{ text: "The holder is S1234567D.", fixed: "The holder is [NRIC removed]." }],
    passing: ["Quote reference S1234567A."],
  }),
  defineRule({
    ...exposure,
    id: "data_hk_identity_number",
    name: "Hong Kong identity card number",
    cite: [
      {
        framework: "PCPD",
        cite: "Personal Data (Privacy) Ordinance, Data Protection Principle 4",
        jurisdictions: ["HK"],
      },
    ],
    explanation: "An identity card number must be kept from accidental disclosure.",
    remediation: "Take out the number.",
    pattern: /\b[A-Z]{1,2}\d{6} ?\([\dA]\)/,
    checksum: "hk_id",
    fix: { replace: "[HKID removed]" },
    flagged: [{ text: "HKID A123456(3) is on file.", fixed: "HKID [HKID removed] is on file." }],
    passing: ["See form A123456(7)."],
  }),
  defineRule({
    ...exposure,
    id: "data_identity_document_number",
    name: "Passport or driving licence number",
    explanation: "The number of an identity document lets someone pose as its holder.",
    remediation: "Take out the number.",
    pattern: labelled(/passport|driv(?:er'?s?|ing) licen[cs]e/, /(?=[A-Z\d-]{6})[A-Z]{0,5}-?\d{3}[A-Z\d-]{2,14}/),
    fix: { replace: "[number removed]" },
    flagged: [
      { text: "Passport no. 533380006 expires soon.", fixed: "Passport no. [number removed] expires soon." },
      "My driver's license number is D4417-2290-81.",
    ],
    passing: ["Bring your passport or driving licence.", "Her passport is 10 years old."],
  }),
  defineRule({
    ...exposure,
    id: "data_date_of_birth",
    name: "Date of birth",
    verdict: "send_with_caution",
    explanation: "A date of birth is used to prove identity, so it helps an impostor.",
    remediation: "Take out the date, or give only the age or the year.",
    pattern: labelled(
      /DOB|D\.O\.B\.?|date of birth|birth ?date/,
      /\d{1,4}[/.-]\d\d?[/.-]\d{2,4}|(?:\d\d?\w{0,2} [A-Z]{3,9}|[A-Z]{3,9}\.? \d\d?\w{0,2}),? \d{4}/,
    ),
    unless: [/\b(?:if|for example|e\.g)\b/],
    fix: { replace: "[date removed]" },
    flagged: [{ text: "DOB: 04/17/1961", fixed: "DOB: [date removed]" }, "His date of birth is 9 March 1974."],
    passing: ["Please confirm your date of birth.", "If your date of birth is January 1, 1960, the age is 67."],
  }),
  // A bare address or number is not reported: firms print their own in nearly everything that they send.
  defineRule({
    ...exposure,
    id: "data_customer_contact_details",
    name: "A customer's phone number or email address",
    verdict: "send_with_caution",
    severity: "minor",
    explanation: "A customer's contact details are personal data, and may go only to those who need them.",
    remediation: "Take out the details, unless the reader is entitled to them.",
    pattern: [
      labelled(
        new RegExp(`${customers} (?:(?:home|personal|private|cell|mobile) )?(?:phone|telephone|cell|mobile)`),
        /\+?\(?\d[\d ().-]{5,17}\d/,
      ),
      labelled(
        new RegExp(`${customers} (?:(?:home|personal|private) )?e-?mail(?: address)?`),
        /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/,
      ),
    ],
    fix: { replace: "[contact details removed]" },
    flagged: [
      { text: "The client's mobile is (415) 555-0134.", fixed: "The client's mobile is [contact details removed]." },
      "Mrs Oakes's email: j.oakes@example.com",
    ],
    passing: ["Call us on (800) 555-0100 or write to help@example.com."],
  }),
];

const secrets = [
  defineRule({
    ...exposure,
    id: "data_password",
    name: "Password",
    explanation: "A password in a message opens the account to everyone who reads or stores the message.",
    remediation: "Take out the password, and have it changed.",
    pattern: labelled(
      /password|passwd|passcode|passphrase|pwd/,
      /(?!https?:|\d+(?:-\d+)?[ -](?:char|dig))(?=[^\s"']*(?:\d|[!@#$%&]\w))[^\s"']{5,63}[^\s"'.,;)]/,
    ),
    unless: [/\b(?:meeting|webinar|conference|zoom|wi-?fi|dial)\b/],
    checksum: "secret",
    fix: { replace: "[password removed]" },
    flagged: [
      {
        text: "The password for the portal is Tr0ub4dor&3.",
        fixed: "The password for the portal is [password removed].",
      },
    ],
    passing: [
      "Your password is case-sensitive.",
      "Password: your_password1",
      "A strong password is 12-character or longer.",
    ],
  }),
  defineRule({
    ...exposure,
    id: "data_access_key",
    name: "API key or access token",
    caseSensitive: true,
    explanation: "A key or token gives its reader the same access to the firm's systems as its owner.",
    remediation: "Take out the key, and revoke it.",
    pattern: [
      /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
      /\b(?:gh[pousr]_|github_pat_|glpat-|[rs]k_live_|sk-(?:proj-|ant-)?|xox[abprs]-|AIza|whsec_)(?=[\w-]*\d)[\w-]{20,}/,
      /\beyJ[\w-]{10,}\.[\w.-]{20,}/,
      /\bBearer (?<quote>(?=\S*\d)[\w.~+/=-]{24,})/,
      /:\/\/[\w.-]{1,64}:(?<quote>[^\s:@/]{6,})@/,
      /(?:api[ _-]?key|(?:access|secret)[ _-](?:key|token)|client[ _-]secret)["']?(?: is|\s?[:=]) ?["']?(?<quote>(?=\S*\d)[\w+/=-]{20,})/i,
    ],
    checksum: "secret",
    fix: { replace: "[key removed]" },
    flagged: [
      { text: "Set api_key=9f2c41d07be84a6c95e3b1a7 first.", fixed: "Set api_key=[key removed] first." },
      "Use postgres://ops:m4rl1n-77@db/ledger",
    ],
    passing: ["Set api_key=YOUR_API_KEY_GOES_HERE_123 first.", "Create an API key in the console."],
  }),
  defineRule({
    ...exposure,
    id: "data_private_key",
    name: "Private key or recovery phrase",
    explanation: "Whoever reads a private key or a wallet's recovery phrase controls what it protects.",
    remediation: "Take out the whole key or phrase, and replace it with a new one.",
    pattern: [
      /-BEGIN (?:[A-Z]+ )?PRIVATE KEY/,
      labelled(/private key/, /(?:0x)?[\dA-F]{64}/),
      /\b(?:seed|recovery|mnemonic) (?:phrase|words)(?: is| are|:){1,2} (?<quote>(?:(?!(?:the|and|for|your|that|are|not|with)\b)[a-z]{3,8},? ){11,23}[a-z]{3,8})\b/,
    ],
    flagged: [
      "-----BEGIN RSA PRIVATE KEY-----",
      "My seed phrase is maple orbit canyon velvet ladder spoon tiger hollow rapid onion glove anchor.",
    ],
    passing: ["Your recovery phrase is the only way back into your wallet, so write it down and keep it safe."],
  }),
];

export const personalData = definePack({
  id: "personal_data",
  name: "Personal data and secrets",
  description: "Card, account and identity numbers, confirmed by checksum and context, and passwords and keys.",
  framework: "SEC",
  domain: "privacy",
  jurisdictions: [...jurisdictions],
  categories: [...documentCategories],
  verdict: "do_not_send",
  effectiveFrom: "2024-08-02",
  lastReviewed: "2027-01-03",
  rules: [...paymentData, ...identifiers, ...secrets],
});
