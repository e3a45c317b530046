import { readFileSync } from "node:fs";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { forProvider } from "./schema.mjs";

// Prisma's schema engine as WebAssembly: it comes from npm, unlike the native one.
const wasm = new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm"));
const { instance } = await WebAssembly.instantiate(readFileSync(wasm), {
  "./schema_engine_bg.js": bindings,
});
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

// The engine wants a driver, although comparing two schemas asks no database anything.
const noDatabase = bindMigrationAwareSqlAdapterFactory(
  new PrismaBetterSqlite3({ url: ":memory:" }),
);

/** The SQL that leads from one schema to another, or "". An absent `from` is an empty database. */
export async function schemaDiff(provider, from, to) {
  const target = (schema) => ({
    tag: "schemaDatamodel",
    files: [{ path: "schema.prisma", content: forProvider(schema, provider) }],
  });
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [["schema.prisma", forProvider(to, provider)]] },
    () => {},
    noDatabase,
  );
  const { exitCode, stdout } = await engine.diff({
    from: from ? target(from) : { tag: "empty" },
    to: target(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? "" : `${stdout.trim()}\n`;
}
