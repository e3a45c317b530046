import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { fail, root, run, tool } from "./run.mjs";
import { step } from "./step.mjs";

export const serverBundle = "dist/forbrug.mjs";

const shared = ["lib", "prisma/schema.prisma", "package-lock.json", "tsconfig.json"];

function buildDashboard() {
  const task = {
    name: "dashboard",
    message: "building the dashboard, which takes about a minute",
    inputs: [...shared, "app", "components", "public", "next.config.mjs", "postcss.config.mjs"],
    outputs: [".next/BUILD_ID"],
  };
  return step(task, () => {
    run(tool("next", "build"), { NODE_ENV: "production" });
    compress(join(root, ".next/static"));
  });
}

function compress(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    const file = join(folder, name);
    if (name.endsWith(".js")) writeFileSync(`${file}.br`, brotliCompressSync(readFileSync(file)));
  }
}

function bundleServer() {
  const task = {
    name: "server",
    message: "bundling the server",
    inputs: [...shared, "bin", "package.json"],
    outputs: [serverBundle],
  };
  return step(task, async () => {
    rmSync(join(root, "dist"), { recursive: true, force: true });
    const esbuild = await import("esbuild");
    await esbuild
      .build({
        absWorkingDir: root,
        entryPoints: ["bin/forbrug.ts"],
        outdir: "dist",
        outExtension: { ".js": ".mjs" },
        splitting: true,
        bundle: true,
        packages: "external",
        platform: "node",
        format: "esm",
        target: "node20.19",
        sourcemap: true,
        banner: { js: 'process.env.NODE_ENV = "production";' },
      })
      .catch(() => fail("The server could not be bundled; the errors are above."));
    await esbuild.stop();
  });
}

export async function build() {
  await bundleServer();
  await buildDashboard();
}
