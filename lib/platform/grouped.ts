import { setTimeout as sleep } from "node:timers/promises";

interface Waiter<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const MAX_GROUP_SIZE = 200;

/**
 * Turns concurrent calls into one round trip. A call never joins a group that has already started,
 * so it sees all that was committed before it was made. A group stays open for `lingerMs()`.
 */
export function grouped<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  lingerMs = (): number => 0,
): (item: Item) => Promise<Result> {
  const waiting: Waiter<Item, Result>[] = [];
  let running = false;

  async function drain(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      const delay = waiting.length < MAX_GROUP_SIZE ? lingerMs() : 0;
      if (delay > 0) await sleep(delay);
      const group = waiting.splice(0, MAX_GROUP_SIZE);
      try {
        const results = await run(group.map(({ item }) => item));
        group.forEach(({ resolve }, index) => resolve(results[index]));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    running = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!running) void drain();
    });
}
