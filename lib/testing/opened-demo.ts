import { expect, vi } from "vitest";
import type { ScenarioName } from "@/lib/core/demo-scenarios";
import { sum } from "@/lib/core/numbers";
import { LiveTraffic } from "@/lib/demo/live-traffic";
import { jumpDemo } from "@/lib/services/demo/jump-demo";
import { openDemo } from "@/lib/services/demo/open-demo";
import { watchDemo } from "@/lib/services/demo/watch-demo";
import { getStatus } from "@/lib/services/status/get-status";
import { getUsage } from "@/lib/services/usage/get-usage";
import { AppClient } from "./app-client";
import { install } from "./install";

/** An installation whose owner has opened a demo, with a client that holds the checkout's token. */
export async function openedDemo(at = "2026-11-15T12:00:20Z") {
  // Live calls come at random moments of real time, and would move the counts under a test.
  vi.spyOn(LiveTraffic.prototype, "watch").mockReturnValue();
  const forbrug = await install({ plan: "pro", at });
  const data = { email: "owner@example.com", passwordHash: "", createdAt: new Date(at) };
  const user = await forbrug.db.write((tx) => tx.user.create({ data }));
  const { id } = await openDemo(forbrug.runtime, user.id, "en");
  const { token } = await watchDemo(forbrug.runtime, id);
  const status = (month?: string) => getStatus(forbrug.runtime, id, month);
  return {
    forbrug,
    user,
    id,
    status,
    app: new AppClient(() => forbrug.url, token),
    jump: (scenario: ScenarioName) => jumpDemo(forbrug.runtime, id, scenario),
    checkout: async () =>
      (await status()).buckets.find(({ integrations }) =>
        integrations.some(({ name }) => name === "Checkout"),
      ),
    /** The meters and the daily chart show the same calls, and none are outside calls. */
    async expectAgreement() {
      const { month, buckets } = await status();
      const { total } = await getUsage(forbrug.runtime, id, { month });
      expect(sum(buckets.map(({ used }) => used))).toBe(total.calls);
      expect(sum(buckets.map(({ outside }) => outside))).toBe(0);
    },
  };
}
