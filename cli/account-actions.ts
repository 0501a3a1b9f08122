import { type Doer, operatorOf } from "@/lib/accounts/actor";
import { createCustomer, editFirm, presentFirm } from "@/lib/accounts/customers";
import { createKey } from "@/lib/accounts/keys";
import { emailSchema, inviteSchema } from "@/lib/accounts/schemas";
import { createResetLink, inviteMember } from "@/lib/accounts/team";
import type { DocumentCategory } from "@/lib/engine/vocabulary";
import { hasFields, nameSchema } from "@/lib/http/common-schemas";
import { parseInput } from "@/lib/http/parse-input";
import { db } from "@/lib/platform/database";
import { OperatorError } from "@/lib/platform/operator-error";
import { tenantOf } from "@/lib/platform/tenant";

interface Options {
  customer?: string;
  name?: string;
  email?: string;
  role?: string;
  rateLimit?: number;
  readOnly?: boolean;
  category?: DocumentCategory;
  active?: boolean;
}

async function operatorFor(id: string | undefined): Promise<Doer> {
  const [customer, another] = await db.customer.findMany({ where: { id }, take: 2 });
  if (!customer && id === undefined)
    throw new OperatorError(
      "There is no firm yet. Open the server's set-up link, or run `clearline customers create --name NAME`.",
    );
  if (!customer || another)
    throw new OperatorError("--customer must be one of the ids that `clearline customers list` prints.");
  return operatorOf(tenantOf(customer.id));
}

export function customersCreate({ name, rateLimit }: Options): Promise<object> {
  return db.$transaction((tx) => createCustomer(tx, { name: parseInput(nameSchema, name, "--name"), rateLimit }));
}

export async function customersList(): Promise<object> {
  const customers = await db.customer.findMany({ orderBy: { createdAt: "asc" } });
  return customers.map((customer) => ({ ...presentFirm(customer), active: customer.active }));
}

export async function customersUpdate({ customer, name, rateLimit, active }: Options): Promise<object> {
  const edit = { name: parseInput(nameSchema.optional(), name, "--name"), rate_limit: rateLimit, active };
  if (!hasFields(edit)) throw new OperatorError("Give --name, --rate-limit, --active or --no-active.");
  return editFirm(await operatorFor(customer), edit);
}

export async function keysCreate({ customer, name, readOnly, category }: Options): Promise<object> {
  const operator = await operatorFor(customer);
  const request = {
    name: parseInput(nameSchema, name, "--name"),
    scope: readOnly ? "read_only" : "full",
    locked_category: category,
  } as const;
  const { api_key } = await db.$transaction((tx) => createKey(tx, operator, request));
  return { api_key };
}

export async function usersInvite({ customer, email, name = email, role }: Options): Promise<object> {
  const { link } = await inviteMember(
    await operatorFor(customer),
    parseInput(inviteSchema, { email, name, role }, "The user"),
  );
  return { link };
}

export async function usersResetPassword({ email }: Options): Promise<object> {
  const user = await db.user.findUnique({ where: { login: parseInput(emailSchema, email, "--email") } });
  if (!user) throw new OperatorError(`No user signs in as ${email}.`);
  const { link } = await createResetLink(operatorOf(tenantOf(user.customerId)), user.id);
  return { link };
}
