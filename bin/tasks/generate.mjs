import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runTool } from "./run.mjs";
import { forProvider, providers, readSchema } from "./schema.mjs";

const scratch = join(root, "node_modules/.cache/forbrug");
mkdirSync(scratch, { recursive: true });

for (const provider of providers) {
  const output = JSON.stringify(join(root, "lib/store/generated", provider));
  const schema = forProvider(readSchema(), provider).replace(
    /output\s*=.*/,
    () => `output = ${output}\nmoduleFormat = "esm"\nimportFileExtension = ""`,
  );
  const file = join(scratch, `${provider}.prisma`);
  writeFileSync(file, schema);
  // Generating never runs the schema engine, but Prisma downloads it unless an executable is named.
  runTool("prisma", ["generate", "--no-hints", "--schema", file], {
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  });
}
