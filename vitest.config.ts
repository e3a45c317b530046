import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    projects: [
      {
        extends: true,
        test: { name: "main", include: ["{app,bin,components,lib}/**/*.test.{ts,tsx}"] },
      },
      {
        extends: true,
        test: { name: "faults", include: ["bench/faults/*.test.ts"], testTimeout: 900_000 },
      },
    ],
  },
});
