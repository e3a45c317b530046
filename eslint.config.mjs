import js from "@eslint/js";
import next from "@next/eslint-plugin-next";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const tests = ["**/*.test.{ts,tsx,mjs}", "e2e/**", "lib/testing/**"];
const tooling = ["*.config.{ts,mjs}", "bin/tasks/**", "bench/**"];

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

function boundary(files, ...patterns) {
  return {
    files,
    ignores: tests,
    rules: { "no-restricted-imports": ["error", { patterns: [testing, ...patterns] }] },
  };
}

const importDirection = [
  boundary(["{app,components}/**", "bin/**/*.ts"], prisma),
  boundary(["lib/**"], prisma, screens),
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
  boundary(["components/{ui,charts}/**"], prisma, {
    regex: `${lib("services", "store", "runtime", "gateway", "config")}|^@tanstack/|^@/app/|^next-auth`,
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
);
