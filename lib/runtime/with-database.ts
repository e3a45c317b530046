import type { Location } from "@/lib/store/connect";
import { openDatabase, type Database } from "@/lib/store/database";
import { withConnection } from "./prepare-database";

/** For a command that needs Prisma. It is apart from the rest, which the gateway's process loads. */
export const withDatabase = <T>(at: Location, work: (db: Database) => Promise<T>) =>
  withConnection(openDatabase, at, work);
