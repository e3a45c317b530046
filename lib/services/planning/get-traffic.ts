import type { MonthOfTraffic } from "@/lib/contracts/schemas/planning";
import { sum } from "@/lib/core/numbers";
import { dayOf, daysEnding, daysOfMonth, monthOf, type Month } from "@/lib/core/periods";
import { replayOf, type DayOfDemand } from "@/lib/core/planning/replay";
import type { Runtime } from "@/lib/runtime/current";
import { getPosition, readStart } from "./get-position";
import { readDemand } from "./read-demand";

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
