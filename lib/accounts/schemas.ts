import { z } from "zod";
import { businessLines, documentCategories, jurisdictions } from "@/lib/engine/vocabulary";
import { hasFields, nameSchema, NO_FIELDS, timestampSchema } from "@/lib/http/common-schemas";
import { keyScopes, permissions, roles } from "./permissions";

export const emailSchema = z.string().trim().toLowerCase().max(254).check(z.email("Enter an email address."));
export const passwordSchema = z.string().min(12, "Use at least 12 characters.").max(200);
export const envelopeNameSchema = z.enum(["nested", "flat"]);

const profileFields = {
  jurisdictions: z.array(z.enum(jurisdictions)).min(1, "Choose at least one jurisdiction.").max(50),
  business_lines: z.array(z.enum(businessLines)).min(1, "Choose at least one business line.").max(50),
};

export const setupRequestSchema = z.strictObject({
  token: z.string(),
  firm_name: nameSchema,
  name: nameSchema,
  email: emailSchema,
  password: passwordSchema,
  ...profileFields,
});
export type SetupRequest = z.infer<typeof setupRequestSchema>;

export const setupResultSchema = z.object({ customer_id: z.string(), api_key: z.string() });

export const signInOptionsSchema = z.object({
  needs_setup: z.boolean(),
  oidc_name: z.string().nullable().describe("The single sign-on provider, where there is one."),
});

export const signInSchema = z.object({
  email: emailSchema,
  password: z.string().min(1, "Enter your password.").max(200),
  code: z.string().max(20).optional(),
});

/** What a refused sign-in reports as its `error`. */
export const signInErrors = {
  wrong_password: "That email and password do not match.",
  code_required: "Enter the code from your authenticator app.",
  wrong_code: "That code is wrong or has been used.",
  throttled: "Too many attempts. Wait 15 minutes, or ask an admin for a reset link.",
  unavailable: "Sign-in is unavailable. Try again shortly.",
} as const;
export type SignInError = keyof typeof signInErrors;

const firmFields = {
  name: nameSchema,
  ...profileFields,
  envelope: envelopeNameSchema,
  allow_self_approval: z.boolean(),
};

export const firmSchema = z.object({
  customer_id: z.string(),
  ...firmFields,
  rate_limit: z.int().describe("Requests a second, set by the operator. 0 is no limit."),
});
export type Firm = z.infer<typeof firmSchema>;

export const firmEditSchema = z.strictObject(firmFields).partial().refine(hasFields, NO_FIELDS);
export type FirmEdit = z.infer<typeof firmEditSchema>;

export const newKeySchema = z.strictObject({
  name: nameSchema,
  scope: z.enum(keyScopes),
  locked_to_profile: z
    .boolean()
    .optional()
    .describe("A locked key's requests may add rules but not drop them. Default: true for a read-only key."),
  locked_category: z
    .enum(documentCategories)
    .nullish()
    .describe("A locked key always runs this category's rules, whichever a request names. Default: none."),
  expires_at: timestampSchema.refine((time) => new Date(time) > new Date(), "Choose a time in the future.").nullish(),
});
export type NewKey = z.infer<typeof newKeySchema>;

export const keyEditSchema = newKeySchema.omit({ scope: true }).partial().refine(hasFields, NO_FIELDS);
export type KeyEdit = z.infer<typeof keyEditSchema>;

export const keySchema = z.object({
  api_key_id: z.string(),
  name: z.string(),
  prefix: z.string(),
  scope: z.enum(keyScopes),
  locked_to_profile: z.boolean(),
  locked_category: z.enum(documentCategories).nullable(),
  created_at: timestampSchema,
  expires_at: timestampSchema.nullable(),
  last_used_at: timestampSchema.nullable(),
  revoked_at: timestampSchema.nullable(),
});
export type Key = z.infer<typeof keySchema>;

export const createdKeySchema = keySchema.extend({ api_key: z.string().describe("Shown only here.") });
export type CreatedKey = z.infer<typeof createdKeySchema>;

export const inviteSchema = z.strictObject({ name: nameSchema, email: emailSchema, role: z.enum(roles) });
export type Invite = z.infer<typeof inviteSchema>;

export const memberEditSchema = inviteSchema.omit({ email: true }).partial().refine(hasFields, NO_FIELDS);
export type MemberEdit = z.infer<typeof memberEditSchema>;

export const memberSchema = z.object({
  user_id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(roles),
  status: z.enum(["invited", "active"]),
  has_password: z.boolean(),
  totp_enabled: z.boolean(),
  last_sign_in_at: timestampSchema.nullable(),
});
export type Member = z.infer<typeof memberSchema>;

export const memberLinkSchema = memberSchema.extend({ link: z.string().describe("Works once, to set a password.") });
export type MemberLink = z.infer<typeof memberLinkSchema>;

export const accountSchema = memberSchema.extend({ firm_name: z.string(), permissions: z.array(z.enum(permissions)) });
export type Account = z.infer<typeof accountSchema>;

export const joinSchema = z.strictObject({ token: z.string(), password: passwordSchema });

export const confirmPasswordSchema = z.strictObject({
  current_password: z.string().min(1, "Enter your password.").max(200),
});
export const passwordChangeSchema = confirmPasswordSchema.extend({ password: passwordSchema });

export const totpSecretSchema = z.object({ secret: z.string(), uri: z.string() });
export const totpCodeSchema = z.strictObject({
  code: z
    .string()
    .trim()
    .regex(/^\d{3} ?\d{3}$/, "Enter the six digits."),
});
