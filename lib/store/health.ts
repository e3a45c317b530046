import { LRUCache } from "lru-cache";
import type { Database } from "./database";

export function healthStore(db: Database) {
  // The health route needs no sign-in, so the result is cached for a moment to bound the writes.
  const probes = new LRUCache<string, Promise<unknown>>({ max: 1, ttl: 500 });

  // A database that is locked or full still answers a read, so the probe is a write.
  function probe() {
    const row = { name: "health", value: new Date().toISOString() };
    const where = { name: row.name };
    const written = db.write((tx) => tx.setting.upsert({ where, create: row, update: row }));
    probes.set(row.name, written);
    return written;
  }

  return {
    /** Throws unless the database can commit. */
    async check(): Promise<void> {
      await (probes.get("health") ?? probe());
    },
  };
}
