import { basename } from "node:path";
import js from "@eslint/js";
import next from "@next/eslint-plugin-next";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import importX from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const tests = ["**/*.test.{ts,tsx,mjs}", "e2e/**", "lib/testing/**"];
const tooling = ["*.config.{ts,mjs}", "bin/tasks/**", "bench/**"];

/** The only components that may call services. Only pages, and these themselves, may import them. */
const serverComponents = ["demo/demo-bar", "shell/shell", "statement/statement-sheet"];

/** Matches a folder of lib, whether it is reached through `@/lib/` or through `../`. */
const lib = (...folders) => `^(@/lib/|(\\.\\./)+(lib/)?)(${folders.join("|")})(/|$)`;
const libExcept = (...folders) => `^@/lib/(?!(${folders.join("|")})(/|$))`;

const prisma = {
  regex: "^(@prisma/|prisma$|better-sqlite3$|pg$)|store/generated",
  message: "Only lib/store talks to the database.",
};
const testing = { regex: lib("testing"), message: "lib/testing is for tests." };
const screens = { regex: "^@/(app|components)/", message: "lib does not depend on the screens." };
const parent = { regex: "^\\.\\./", message: "Use @/ to import from another folder." };
const storeValues = {
  regex: `${lib("store", "server", "jobs")}|^@/lib/runtime/(?!current$)`,
  allowTypeImports: true,
  message: "This would pull Prisma into Next's bundle, and break the package. Use `runtime.store`.",
};
const store = { regex: lib("store"), message: "Pages and routes call services, never the store." };
const server = {
  regex: `${libExcept("client", "contracts", "core", "i18n")}|(${serverComponents.map((it) => `/${basename(it)}`).join("|")})$`,
  message: "Code for the browser imports contracts and core, never services or other server code.",
};
const schemas = {
  regex: "^zod|(contracts|^\\.)/schemas(/|$)",
  allowTypeImports: true,
  message: "Import schemas as types only, so that no page loads zod.",
};
const beyondCore = {
  regex: `${libExcept("contracts", "core")}|^(next|react)`,
  message: "lib/contracts imports only core.",
};

function boundary(files, ...patterns) {
  return {
    files,
    ignores: tests,
    rules: { "no-restricted-imports": ["error", { patterns: [testing, ...patterns] }] },
  };
}

const importDirection = [
  boundary(["bin/**/*.ts"], prisma),
  boundary(["app/**"], prisma, parent, store, storeValues),
  boundary(["components/**"], prisma, parent, server, schemas),
  boundary(
    serverComponents.map((it) => `components/${it}.tsx`),
    prisma,
    parent,
    store,
    storeValues,
  ),
  boundary(["lib/**"], prisma, screens, storeValues),
  // These run outside Next's bundle, and wire the parts together.
  boundary(["lib/{jobs,runtime,server}/**"], prisma, screens),
  boundary(["lib/runtime/current.ts"], prisma, screens, { ...storeValues, regex: "." }),
  boundary(["lib/client/**"], prisma, screens, parent, server, schemas),
  boundary(["lib/contracts/**"], prisma, screens, parent, beyondCore, schemas),
  boundary(["lib/contracts/schemas/**"], prisma, screens, parent, beyondCore),
  boundary(["lib/core/**"], prisma, screens, parent, {
    regex: `${libExcept("core")}|^(next|react|undici)`,
    message: "lib/core holds pure rules, and imports no other part.",
  }),
  boundary(["lib/gateway/**"], prisma, screens, {
    regex: lib("store", "services", "runtime", "simulator", "config"),
    message: "The gateway takes its store, clock and transport as parameters.",
  }),
  boundary(["lib/store/**"], screens, {
    regex: lib("services", "runtime", "gateway", "simulator"),
    allowTypeImports: true,
    message: "Imports point from services to the store, and from the store to core.",
  }),
  boundary(["lib/simulator/**"], prisma, screens, parent, {
    regex: libExcept("simulator"),
    message: "The simulator checks our reading of the provider, so it shares no code with it.",
  }),
  boundary(["components/{ui,charts}/**"], prisma, parent, server, schemas, {
    regex: `${lib("contracts")}|^@tanstack/|^@/app/|^next-auth`,
    message: "These components take props only.",
  }),
];

export default defineConfig(
  globalIgnores([
    "**/.next",
    "dist",
    "lib/store/generated",
    "next-env.d.ts",
    "playwright-report",
    "test-results",
  ]),
  { linterOptions: { noInlineConfig: true }, languageOptions: { globals: globals.node } },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    ignores: [...tests, "*.config.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["{app,components,lib}/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended, next.configs["core-web-vitals"]],
  },
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "max-lines": ["error", 250],
      "@typescript-eslint/no-unused-vars": [
        "error",
        { ignoreRestSiblings: true, argsIgnorePattern: "^_" },
      ],
    },
  },
  {
    ignores: ["lib/config.ts", ...tests, ...tooling],
    rules: {
      "no-restricted-properties": [
        "error",
        {
          object: "process",
          property: "env",
          message: "Only lib/config.ts reads the environment.",
        },
      ],
    },
  },
  // Playwright reads a fixture's needs from its destructured first parameter, even when it has none.
  {
    files: ["e2e/**"],
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  importDirection,
  {
    files: ["{app,components}/**"],
    ignores: tests,
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name='store'], ObjectPattern > [key.name='store']",
          message: store.message,
        },
      ],
    },
  },
  {
    files: ["**/*.{ts,tsx,mjs}"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx", ".mjs"],
      "import-x/ignore": ["node_modules", "lib/store/generated"],
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      // `import { type A }` still loads its module, which `import type { A }` does not.
      "@typescript-eslint/no-import-type-side-effects": "error",
    },
  },
);
