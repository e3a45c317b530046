import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

export const providers = ["sqlite", "postgresql"];

export function readSchema() {
  return readFileSync(join(root, "prisma/schema.prisma"), "utf8");
}

/** The schema is written for SQLite, and Prisma takes no variable for the provider. */
export function forProvider(schema, provider) {
  return schema.replace('provider = "sqlite"', `provider = "${provider}"`);
}
