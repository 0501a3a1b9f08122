import type { IncomingMessage } from "node:http";
import { parseCookie } from "cookie";
import { db } from "@/lib/platform/database";
import { tenantOf } from "@/lib/platform/tenant";
import type { Actor, Profile } from "./actor";
import type { Role } from "./permissions";
import { sessionSecret, usesSecureCookies } from "./session-cookie";

/** The cookie only names the user. Their role is read afresh, so a removal or a new role holds at once. */
export async function findSessionActor({ headers }: IncomingMessage): Promise<Actor | null> {
  if (!headers.cookie) return null;
  const { getToken } = await import("next-auth/jwt");
  const req = { headers: {}, cookies: parseCookie(headers.cookie) } as Parameters<typeof getToken>[0]["req"];
  const token = await getToken({ req, secret: sessionSecret(), secureCookie: usesSecureCookies() });
  if (!token?.sub || typeof token.sessionVersion !== "number") return null;
  const user = await db.user.findFirst({
    where: { id: token.sub, sessionVersion: token.sessionVersion, removedAt: null, customer: { active: true } },
    include: { customer: { select: { jurisdictions: true, businessLines: true, envelope: true, rulesVersion: true } } },
  });
  if (!user) return null;
  const { customerId, id, name, role, customer } = user;
  return {
    tenant: tenantOf(customerId),
    kind: "user",
    id,
    name,
    grant: role as Role,
    lockedToProfile: false,
    profile: customer as Profile,
  };
}
