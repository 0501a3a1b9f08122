import type { BusinessLine, DocumentCategory, Jurisdiction } from "@/lib/engine/vocabulary";
import { type Tenant, tenantOf } from "@/lib/platform/tenant";
import { holds, type KeyScope, type Role } from "./permissions";

/** Whoever an event or a validation is credited to. */
export interface Doer {
  tenant: Tenant;
  kind: "key" | "user" | "operator" | "system";
  id: string | null;
  name: string;
}

/** What a request needs to know of its customer, read in the round trip that authenticates it. */
export interface Profile {
  jurisdictions: Jurisdiction[];
  businessLines: BusinessLine[];
  envelope: "nested" | "flat";
  rulesVersion: number;
}

/** The caller of an endpoint: an API key or a signed-in user. */
export interface Actor extends Doer {
  kind: "key" | "user";
  id: string;
  grant: Role | KeyScope;
  lockedToProfile: boolean;
  /** A locked key may have one, whose rules run whichever category a request names. */
  lockedCategory?: DocumentCategory;
  profile: Profile;
}

/** Clearline itself, in a job or a schedule. */
export function systemOf(tenant: Tenant): Doer {
  return { tenant, kind: "system", id: null, name: "Clearline" };
}

/** Someone at the command line. */
export function operatorOf(tenant: Tenant): Doer {
  return { tenant, kind: "operator", id: null, name: "Operator" };
}

/** A user who is not signed in yet. */
export function doerOfUser({ customerId, id, name }: { customerId: string; id: string; name: string }): Doer {
  return { tenant: tenantOf(customerId), kind: "user", id, name };
}

/** The `where` that limits a table with an `actorId` to the rows that this actor may see. */
export function visibleTo(actor: Actor): { customerId: string; actorId?: string } {
  const { customerId } = actor.tenant;
  return holds(actor.grant, "validations:read_all") ? { customerId } : { customerId, actorId: actor.id };
}
