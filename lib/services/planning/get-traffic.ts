import type { Book } from "@/lib/core/ledger/book";
import { usedOf } from "@/lib/core/ledger/counter";
import { sum } from "@/lib/core/numbers";
import { dayOf, daysEnding, daysOfMonth, eachDay, monthOf, type Month } from "@/lib/core/periods";
import type { Peaks } from "@/lib/core/planning/advice";
import type { Stream, Traffic } from "@/lib/core/planning/traffic";
import type { Runtime } from "@/lib/runtime/current";
import type { DemandRow } from "@/lib/store/demand";
import { readDemand } from "./read-demand";

/** The answer of `GET /api/accounts/{id}/traffic`: a month of demand, to simulate with. */
export interface MonthOfTraffic {
  traffic: Traffic;
  /** False for a running month whose rest cannot be forecast yet. */
  whole: boolean;
  /** Refused requests among the demand. A client that retried may have inflated them. */
  stopped: number;
  /** In the month or, while it runs, in the last 31 days. */
  peaks: Peaks;
}

/** An earlier month as it was asked for, or this month so far and then its forecast. */
export async function getTraffic(
  runtime: Runtime,
  accountId: string,
  earlier?: Month,
): Promise<MonthOfTraffic> {
  const { clock, gateway, store } = runtime;
  if (earlier && earlier < monthOf(clock())) {
    await gateway.flush(accountId);
    const range = daysOfMonth(earlier);
    const book = await store.ledger.read(accountId, earlier);
    const rows = await store.demand.daily(accountId, range);
    return {
      ...replay(book, rows, []),
      whole: true,
      peaks: await store.demand.peaks(accountId, range),
    };
  }

  const { nowMs, book, rows, ahead } = await readDemand(runtime, accountId);
  const thisMonth = rows.filter(({ day }) => day.startsWith(book.month));
  const peaks = await store.demand.peaks(accountId, daysEnding(dayOf(nowMs), 31));
  return { ...replay(book, thisMonth, ahead?.streams ?? []), whole: ahead !== null, peaks };
}

function replay({ month, counters }: Book, rows: DemandRow[], ahead: Stream[]) {
  const days = eachDay(daysOfMonth(month));
  const nameOf = ({ integrationId, keyId, channel }: Omit<Stream, "daily">) =>
    integrationId + keyId + channel;
  const streams = new Map(
    ahead.map((stream) => [nameOf(stream), { ...stream, daily: [...stream.daily] }]),
  );
  const counted = new Map<string, number>();

  for (const { day, calls, stopped, ...source } of rows) {
    const stream = streams.get(nameOf(source)) ?? { ...source, daily: days.map(() => 0) };
    const index = days.indexOf(day);
    stream.daily[index] = (stream.daily[index] ?? 0) + calls + stopped;
    streams.set(nameOf(source), stream);
    const counter = source.keyId + source.channel;
    counted.set(counter, (counted.get(counter) ?? 0) + calls);
  }

  // Outside calls and key checks are beyond any cap here, so they open the month.
  const opening = counters
    .filter(({ channel }) => channel !== "test")
    .map((counter) => {
      const { keyId, channel } = counter;
      const used = Math.max(0, usedOf(counter) - (counted.get(keyId + channel) ?? 0));
      return { keyId, channel, used };
    });
  return {
    traffic: { month, streams: [...streams.values()], opening },
    stopped: sum(rows.map(({ stopped }) => stopped)),
  };
}
