import { LRUCache } from "lru-cache";
import { db } from "@/lib/platform/database";
import { sha256 } from "@/lib/platform/sha256";
import type { Tenant } from "@/lib/platform/tenant";

const saved = new LRUCache<string, { ruleIds: string[]; hash: string }>({ max: 1000 });
/** A list never changes, as it is named by its hash. */
const read = new LRUCache<string, string[]>({ max: 200 });

/** The ids of the rules that ran outweigh the rest of a result, so each distinct list is stored once. */
export async function saveRuleList({ customerId }: Tenant, ruleIds: string[], rulesetVersion: string): Promise<string> {
  const key = `${customerId} ${rulesetVersion} ${ruleIds.length}`;
  const known = saved.get(key);
  if (known && (known.ruleIds === ruleIds || known.ruleIds.every((id, index) => id === ruleIds[index])))
    return known.hash;
  const hash = sha256(ruleIds.join("\n"));
  await db.ruleList.createMany({ data: { customerId, hash, ruleIds }, skipDuplicates: true });
  saved.set(key, { ruleIds, hash });
  return hash;
}

export async function readRuleList({ customerId }: Tenant, hash: string): Promise<string[]> {
  const key = `${customerId} ${hash}`;
  const known = read.get(key);
  if (known) return known;
  const { ruleIds } = await db.ruleList.findUniqueOrThrow({ where: { customerId_hash: { customerId, hash } } });
  read.set(key, ruleIds);
  return ruleIds;
}
