import path from "node:path";
import type { Purpose } from "./sql";

export interface Location {
  dataDir: string;
  databaseUrl?: string;
}

export const SQLITE_FILE = "forbrug.db";

/** Loads only the driver that is used. */
export async function connect({ dataDir, databaseUrl }: Location, purpose: Purpose = "serving") {
  return databaseUrl
    ? (await import("./postgres")).connectPostgres(databaseUrl, purpose)
    : (await import("./sqlite")).connectSqlite(path.join(dataDir, SQLITE_FILE), purpose);
}

/** Prisma's messages end with the database's own words. */
export const causeOf = (error: unknown) => String(error).trim().split("\n").at(-1);
