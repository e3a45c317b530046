import { sum } from "@/lib/core/numbers";
import { dayOf, daysEnding, daysOfMonth, monthOf, type Month } from "@/lib/core/periods";
import type { Peaks } from "@/lib/core/planning/advice";
import { replayOf, type DayOfDemand, type Replay } from "@/lib/core/planning/replay";
import type { Runtime } from "@/lib/runtime/current";
import { getPosition, readStart } from "./get-position";
import { readDemand } from "./read-demand";

/** The answer of `GET /api/accounts/{id}/traffic`: a month of demand, to simulate with. */
export interface MonthOfTraffic extends Replay {
  /** The rest of a running month is only a straight pace, for want of history. */
  rough: boolean;
  /** Refused requests among the demand. A client that retried may have inflated them. */
  stopped: number;
  /** In the month or, while it runs, in the last 31 days. */
  peaks: Peaks;
}

const stoppedIn = (rows: DayOfDemand[]) => sum(rows.map(({ stopped }) => stopped));

/** An earlier month as it was asked for, or this month so far and then its forecast. */
export async function getTraffic(
  runtime: Runtime,
  accountId: string,
  earlier?: Month,
): Promise<MonthOfTraffic> {
  const { clock, store } = runtime;
  if (earlier && earlier < monthOf(clock())) {
    const present = await getPosition(runtime, accountId);
    const range = daysOfMonth(earlier);
    const rows = await store.demand.daily(accountId, range);
    return {
      ...replayOf(present, await store.ledger.read(accountId, earlier), rows),
      rough: false,
      stopped: stoppedIn(rows),
      peaks: await store.demand.peaks(accountId, range),
    };
  }

  const { nowMs, book, rows, ahead } = await readDemand(runtime, accountId);
  const thisMonth = rows.filter(({ day }) => day.startsWith(book.month));
  return {
    ...replayOf(await readStart(store, accountId, book), book, thisMonth, ahead?.streams),
    rough: ahead?.rough ?? true,
    stopped: stoppedIn(thisMonth),
    peaks: await store.demand.peaks(accountId, daysEnding(dayOf(nowMs), 31)),
  };
}
