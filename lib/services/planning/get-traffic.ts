import type { MonthOfTraffic } from "@/lib/contracts/schemas/planning";
import { sum } from "@/lib/core/numbers";
import {
  DAY_MS,
  dayOf,
  daysEnding,
  daysOfMonth,
  eachDay,
  monthOf,
  startMs,
  type Month,
} from "@/lib/core/periods";
import { isTooEarly } from "@/lib/core/planning/advice";
import { replayOf, type DayOfDemand } from "@/lib/core/planning/replay";
import type { Runtime } from "@/lib/runtime/current";
import { getPosition, readStart } from "./get-position";
import { readDemand } from "./read-demand";
import { readSuccessors } from "./read-successors";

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
    const book = await store.ledger.read(accountId, earlier);
    const replay = replayOf(present, book, rows);
    const days = eachDay(range);
    const firstDay = (await store.usage.firstDay(accountId)) ?? range.until;
    const daysWatched = days.filter((day) => day > firstDay).length;
    return {
      ...replay,
      successors: await readSuccessors(store, accountId, book),
      rough: false,
      tooEarlyToAdvise: isTooEarly(replay, { daysWatched, daysGone: days.length }),
      stopped: stoppedIn(rows),
      peaks: await store.demand.peaks(accountId, range),
    };
  }

  const { nowMs, book, rows, ahead, successors, historyDays } = await readDemand(
    runtime,
    accountId,
  );
  const thisMonth = rows.filter(({ day }) => day.startsWith(book.month));
  const replay = replayOf(await readStart(store, accountId, book), book, thisMonth, ahead?.streams);
  const daysGone = (nowMs - startMs(book.month)) / DAY_MS;
  return {
    ...replay,
    successors,
    tooEarlyToAdvise: isTooEarly(replay, { daysWatched: historyDays, daysGone }),
    rough: ahead?.rough ?? true,
    stopped: stoppedIn(thisMonth),
    peaks: await store.demand.peaks(accountId, daysEnding(dayOf(nowMs), 31)),
  };
}
