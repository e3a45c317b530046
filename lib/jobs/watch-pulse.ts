import { isBad, MINUTES_JUDGED } from "@/lib/core/health/provider";
import { QUIET } from "@/lib/core/health/silence";
import { minuteOf } from "@/lib/core/periods";
import { watchSilences } from "@/lib/services/alerts/watch";
import { watchProvider } from "@/lib/services/alerts/watch-provider";
import { forEachAccount, type Job } from "./schedule";

export const PULSE_MS = 10_000;
/** A call is recorded under the minute in which it began, and may hang for some minutes. */
export const PULSE_MINUTES = 5;
/** With fewer in a minute, too few can be missed while the pulse still sees that minute. */
export const PULSE_CALLS = QUIET.leastMissed / PULSE_MINUTES;

const distinct = (rows: { id: string }[]) =>
  [...new Set(rows.map(({ id }) => id))].map((id) => ({ id }));

/**
 * Neither slowness nor silence moves a ledger. One query reads every account's last minutes, and only
 * those with a bad minute, an open incident or a busy app that has just stopped get a full look.
 */
export function watchPulse(): Job {
  let lastRun = -Infinity;
  let lastSilentFrom = -Infinity;
  return {
    name: "pulse",
    everyMs: PULSE_MS,
    async run(runtime) {
      const { store, clock } = runtime;
      const now = minuteOf(clock());
      // After a start or a stall, the minutes that were missed are read too.
      const rows = await store.review.pulse(
        Math.max(lastRun - PULSE_MINUTES, now - MINUTES_JUDGED),
      );
      lastRun = now;

      const open = (await store.review.withOpenIncident()).map((id) => ({ id }));
      const troubled = distinct([...rows.filter(isBad), ...open]);
      await forEachAccount(runtime, "pulse", troubled, ({ id }) => watchProvider(runtime, id));

      // Only once a minute can another app have been silent for long enough.
      const silentFrom = minuteOf(clock() - QUIET.leastMs);
      if (silentFrom === lastSilentFrom) return;
      lastSilentFrom = silentFrom;
      const active = new Set(
        rows.flatMap(({ minute, apps }) => (minute >= silentFrom ? apps : [])),
      );
      const stopped = rows.filter(
        ({ isDemo, requests, apps }) =>
          !isDemo && requests >= PULSE_CALLS && apps.some((app) => !active.has(app)),
      );
      await forEachAccount(runtime, "pulse", distinct(stopped), ({ id }) =>
        watchSilences(runtime, id),
      );
    },
  };
}
