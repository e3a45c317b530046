import type { Location } from "@/lib/store/connect";
import { openDatabase, type Database } from "@/lib/store/database";
import { withConnection } from "./prepare-database";

/**
 * For a command that needs Prisma. It has its own file because the gateway's process loads
 * prepare-database.ts, and must not load Prisma.
 */
export const withDatabase = <T>(at: Location, work: (db: Database) => Promise<T>) =>
  withConnection(openDatabase, at, work);
