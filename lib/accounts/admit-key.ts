import { LRUCache } from "lru-cache";
import { lingerWhileBusy } from "@/lib/engine/pool";
import type { DocumentCategory } from "@/lib/engine/vocabulary";
import { pool } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { grouped } from "@/lib/platform/grouped";
import { sha256 } from "@/lib/platform/sha256";
import { tenantOf } from "@/lib/platform/tenant";
import type { Actor, Profile } from "./actor";
import type { KeyScope } from "./permissions";

/** What the `admit_key` database function answers. */
interface Admission {
  customerId: string;
  id: string;
  name: string;
  scope: KeyScope;
  lockedToProfile: boolean;
  lockedCategory: DocumentCategory | null;
  profile: Profile;
  /** How many of the requests fit the rate limit. */
  granted: number;
}

type Outcome = Actor | "unknown" | "limited";

const LINGER_MS = 2;

async function admit(secretHash: string, requests: unknown[]): Promise<Outcome[]> {
  const { rows } = await pool().query<{ admission: Admission | null }>({
    name: "admit_key",
    text: "SELECT admit_key($1, $2) AS admission",
    values: [secretHash, requests.length],
  });
  const [{ admission }] = rows;
  if (!admission) return requests.map(() => "unknown");
  const { customerId, id, name, scope, lockedToProfile, profile, granted } = admission;
  const lock = { lockedToProfile, lockedCategory: (lockedToProfile && admission.lockedCategory) || undefined };
  const actor: Actor = { tenant: tenantOf(customerId), kind: "key", id, name, grant: scope, ...lock, profile };
  return requests.map((_, index) => (index < granted ? actor : "limited"));
}

// Holds queues, never answers: each request reads the database, so a revoked key stops at once on every process.
const queues = new LRUCache<string, (request: void) => Promise<Outcome>>({
  max: 1000,
  memoMethod: (secretHash) =>
    grouped<void, Outcome>((requests) => admit(secretHash, requests), lingerWhileBusy(LINGER_MS)),
});

/** Checks the key, takes from the customer's rate limit and reads its rule version, in one round trip. */
export async function admitKey(secret: string): Promise<Actor | null> {
  const outcome = await queues.memo(sha256(secret))();
  if (outcome === "limited")
    throw new AppError("rate_limited", "The rate limit is used up; retry after the time in Retry-After.", {
      retryAfterSeconds: 1,
    });
  return outcome === "unknown" ? null : outcome;
}
