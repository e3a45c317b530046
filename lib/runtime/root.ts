import path from "node:path";

/** The installation's folder. This module runs from lib/runtime, or bundled into dist. */
export const ROOT = path.resolve(import.meta.dirname.replace(/(dist|lib[/\\]runtime)$/, ""));

export const MIGRATIONS = path.join(ROOT, "prisma", "migrations");
