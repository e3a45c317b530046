import { LRUCache } from "lru-cache";
import type { Connection } from "./sql";

export function healthStore(db: Connection) {
  // A database that is locked or full still answers a read, so the probe is a write.
  const probe = () =>
    db.writeSql((sql) =>
      sql(
        `INSERT INTO "Setting" ("name", "value") VALUES ('health', ?)
        ON CONFLICT ("name") DO UPDATE SET "value" = excluded."value"`,
        [new Date().toISOString()],
      ),
    );
  // The health routes need no sign-in, so the result is cached for a moment to bound the writes.
  const probes = new LRUCache<string, Promise<unknown>>({ max: 1, ttl: 500, memoMethod: probe });

  return {
    /** Throws unless the database can commit. */
    check: async (): Promise<void> => void (await probes.memo("health")),
  };
}
