import { sum } from "@/lib/core/numbers";
import { monthOf } from "@/lib/core/periods";
import { watchStatus } from "@/lib/services/alerts/watch";
import type { LedgerMark } from "@/lib/store/ledger-marks";
import { forEachAccount, type Job } from "./schedule";

/** An account as it was at its last full look, and how far its counts were from any alert. */
interface Look {
  mark: LedgerMark;
  quietCalls: number;
}

function isQuiet(mark: LedgerMark, last?: Look): boolean {
  if (last?.mark.state !== mark.state) return false;
  const moved = mark.counts.map((count, index) => Math.abs(count - (last.mark.counts[index] ?? 0)));
  return sum(moved) < last.quietCalls;
}

/**
 * A full look at an account costs as much as several calls, so it is taken only when something
 * other than a count has changed, or the counts have moved far enough to reach an alert.
 */
export function watchLedgers(): Job {
  const versions = new Map<string, number>();
  const looks = new Map<string, Look>();
  return {
    name: "watch",
    everyMs: 1_000,
    async run(runtime) {
      const { store, clock } = runtime;
      const moved = (await store.accounts.versions()).filter(
        ({ id, version }) => versions.get(id) !== version,
      );
      const ids = moved.map(({ id }) => id);
      const marks = await store.accounts.marks(ids, monthOf(clock()));
      await forEachAccount(runtime, "watch", moved, async ({ id, version, isDemo }) => {
        const mark = marks.get(id);
        // A jump erases a demo's alerts, even if it leaves the counts as they were.
        if (mark && (isDemo || !isQuiet(mark, looks.get(id)))) {
          looks.set(id, { mark, quietCalls: await watchStatus(runtime, id) });
        }
        versions.set(id, version);
      });
    },
  };
}
