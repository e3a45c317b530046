import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheDir, root, run, tool } from "./run.mjs";
import { forProvider, providers, readSchema } from "./schema.mjs";
import { step } from "./step.mjs";

const clientDir = (provider) => join(root, "lib/store/generated", provider);

function generateClient(provider) {
  const options = `output = ${JSON.stringify(clientDir(provider))}
    moduleFormat = "esm"
    importFileExtension = ""`;
  const file = join(cacheDir, `${provider}.prisma`);
  writeFileSync(
    file,
    forProvider(readSchema(), provider).replace(/output\s*=.*/, () => options),
  );
  // Generating never runs the schema engine, but Prisma downloads it unless an executable is named.
  run(tool("prisma", "generate", "--no-hints", "--schema", file), {
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  });
}

export function generate() {
  const task = {
    name: "generate",
    message: "generating the database clients",
    inputs: ["prisma/schema.prisma", "package-lock.json", "bin/tasks/generate.mjs"],
    outputs: providers.map(clientDir),
  };
  return step(task, () => providers.forEach(generateClient));
}
