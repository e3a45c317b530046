import { expect, it } from "vitest";
import { createBounds } from "@/lib/runtime/bounds";
import { queuedIfLong } from "./long-reports";

it("refuses a fifth long report until one is done, and never a short one", async () => {
  const runtime = { bounds: createBounds(), clock: () => Date.parse("2026-11-15") };
  const ask = (from) => queuedIfLong(runtime, { from }, async () => from);
  const waiting = Array(4).fill("2020-01-01").map(ask);
  expect(() => ask("2020-01-01")).toThrow("reports_busy");
  expect(await ask("2026-09-01")).toBe("2026-09-01");
  await waiting[0];
  expect(await ask("2020-01-01")).toBe("2020-01-01");
});
