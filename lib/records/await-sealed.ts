import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { hasten } from "@/lib/platform/queue";
import type { Tenant } from "@/lib/platform/tenant";

export const SEALING = "records.seal";
export const INDEXING = "records.index";

const MAX_WAIT_MS = 30_000;

async function until(scheduleName: string, isDone: () => Promise<unknown>): Promise<void> {
  const deadline = performance.now() + MAX_WAIT_MS;
  while (!(await isDone())) {
    if (performance.now() > deadline)
      throw new AppError("unavailable", "The worker has not yet taken in the newest records; try again shortly.");
    await hasten(db, scheduleName);
    await sleep(50);
  }
}

/** Returns once all that the customer did before this call is in the chain. */
export async function awaitSealed({ customerId }: Tenant): Promise<void> {
  const newest = await db.event.findFirst({ where: { customerId }, orderBy: { id: "desc" }, select: { id: true } });
  if (newest)
    await until(SEALING, async () => !(await db.event.findFirst({ where: { customerId, id: { lte: newest.id } } })));
}

/** Returns once the search finds all that the customer did before this call. */
export async function awaitIndexed(tenant: Tenant): Promise<void> {
  const { customerId } = tenant;
  await awaitSealed(tenant);
  const chain = await db.recordChain.findUnique({ where: { customerId } });
  if (chain)
    await until(INDEXING, () => db.recordChain.findFirst({ where: { customerId, indexedSeq: { gte: chain.seq } } }));
}
