import { expect, it } from "vitest";
import { getSavings } from "@/lib/services/usage/get-savings";
import { install } from "@/lib/testing/install";

async function findings(paths, gapMs, prepare) {
  const forbrug = await install({ plan: "basis" });
  const app = await forbrug.connect({ used: 60_000 });
  await prepare?.(forbrug);
  for (const path of paths) {
    forbrug.clock.advance(gapMs);
    await app.call(path);
  }
  await forbrug.written();
  const found = (await getSavings(forbrug.runtime, forbrug.account.id)).findings;
  return found.map(({ habit, count, dkk }) => [habit, count, dkk]);
}

const each = (length, pathOf) => Array.from({ length }, (_, index) => pathOf(index + 1));
const typing = each(
  61,
  (letters) => `/autocomplete?q=${encodeURIComponent("Åbø 12".repeat(11).slice(0, letters))}`,
);

it("finds a search on every keystroke, but not one that waits", async () => {
  expect(await findings(typing, 100)).toEqual([["no_debounce", 60, "0.06"]]);
  expect(await findings(typing, 200)).toEqual([]);
});

it("finds small pages, less the calls that large ones would need", async () => {
  expect(
    await findings(
      each(100, (page) => `/adresser?side=${page}`),
      0,
    ),
  ).toEqual([["small_pages", 90, "0.09"]]);
});

it("finds paging through a whole register", async () => {
  const pages = each(70, (page) => `/adresser?per_side=1000&side=${page}`);
  expect(await findings(pages, 0)).toEqual([["deep_paging", 60, "0.06"]]);
});

it("tells retries at the cap from new requests", async () => {
  const stop = (forbrug) => forbrug.setBudget({ mode: "stop_at_quota" });
  expect(
    await findings(
      each(61, () => "/adresser?q=a"),
      1_000,
      stop,
    ),
  ).toEqual([["retry_after_stop", 60, "0.00"]]);
  expect(
    await findings(
      each(61, (id) => `/adresser?q=${id}`),
      1_000,
      stop,
    ),
  ).toEqual([]);
});
