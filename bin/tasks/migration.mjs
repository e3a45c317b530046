import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fail, root, say } from "./run.mjs";
import { schemaDiff } from "./schema-diff.mjs";
import { providers, readSchema } from "./schema.mjs";

// Each migration keeps the schema that it leads to, so authoring the next needs no database server.
const folder = join(root, "prisma/migrations");
const snapshotPath = (name) => join(folder, "snapshots", `${name}.prisma`);
const sqlPath = (provider, name) => join(folder, provider, name, "migration.sql");
const snapshot = (name) => name && readFileSync(snapshotPath(name), "utf8");

const schema = readSchema();
const names = readdirSync(join(folder, "sqlite")).sort();

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  say(`wrote ${relative(root, path)}`);
}

function changesSince(name) {
  return Promise.all(providers.map((provider) => schemaDiff(provider, snapshot(name), schema)));
}

async function author(name, previous) {
  const changes = await changesSince(previous);
  if (!changes.some(Boolean)) fail(`The schema has not changed since ${previous}.`);
  providers.forEach((provider, index) =>
    write(sqlPath(provider, name), changes[index] || "-- Nothing changes in this database.\n"),
  );
  write(snapshotPath(name), schema.replace(/^\s*\/\/.*\n/gm, "").trimStart());
}

async function check() {
  const expected = names.flatMap((name) => providers.map((provider) => sqlPath(provider, name)));
  const missing = expected.find((path) => !existsSync(path));
  if (missing) fail(`${relative(root, missing)} is missing.`);
  const drift = (await changesSince(names.at(-1))).find(Boolean);
  if (drift) fail(`No migration has these changes. Run \`npm run migration -- NAME\`.\n\n${drift}`);
  say("the migrations match the schema");
}

const [argument = ""] = process.argv.slice(2);
if (argument === "--check") await check();
else if (argument === "--rewrite") await author(names.at(-1), names.at(-2));
else if (/^[a-z][a-z0-9_-]*$/.test(argument)) {
  await author(`${String(names.length + 1).padStart(4, "0")}_${argument}`, names.at(-1));
} else fail("Usage: npm run migration -- <name_in_lower_case | --rewrite | --check>");
