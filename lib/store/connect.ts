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

/**
 * Prisma's messages end with the database's own words. A host with several addresses fails with
 * one error for each, and no message of its own.
 */
export const causeOf = (error: unknown) =>
  String(error instanceof AggregateError ? error.errors[0] : error)
    .trim()
    .split("\n")
    .at(-1);
