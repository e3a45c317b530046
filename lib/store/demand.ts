import { OWN_REFUSAL_CODES, STOP_CODES } from "@/lib/core/provider/error-codes";
import type { Day, DayRange } from "@/lib/core/periods";
import type { Peaks } from "@/lib/core/planning/advice";
import type { Channel } from "@/lib/core/billing/plans";
import { byColumn, COUNT_COLUMNS, NO_COUNTS, type Counts } from "@/lib/core/usage/counts";
import type { Signal } from "@/lib/core/usage/signals";
import type { Database } from "./database";
import { COUNTS, toCounts, within } from "./day-sums";
import type { Raw } from "./sql";
import { WHOLE_ACCOUNT } from "./usage-deltas";

export interface DemandRow {
  day: Day;
  integrationId: string;
  keyId: string;
  channel: Channel;
  calls: number;
  /** Requests that a cap, a spent quota or the app's own limit or share refused, less repeats. */
  stopped: number;
}

const nameOf = ({ day, integrationId, keyId, channel }: Omit<DemandRow, "calls" | "stopped">) =>
  day + integrationId + keyId + channel;

const SUMS = COUNT_COLUMNS.map((column) => `SUM("${column}") AS "${column}"`).join();

const countsOf = (row: Raw<Counts>): Counts =>
  byColumn(COUNT_COLUMNS, (column) => Number(row[column]));

export const demandStore = ({ read, readSql }: Database) => ({
  /** What the owner's apps asked of live keys, day by day. Key checks are no part of it. */
  async daily(accountId: string, range: DayRange): Promise<DemandRow[]> {
    const rows = await readSql<DemandRow & Counts>(
      `SELECT "day", "integrationId", "keyId", "channel", SUM("calls") AS "calls", SUM("refused") AS "refused"
  FROM "UsageDay"
  WHERE "accountId" = ? AND "day" >= ? AND "day" < ? AND "channel" <> 'test' AND "endpoint" <> 'key-check'
  GROUP BY "day", "integrationId", "keyId", "channel"
  ORDER BY "day", "integrationId", "keyId", "channel"`,
      [accountId, range.from, range.until],
    );
    const stops = await read.errorDay.groupBy({
      by: ["day", "integrationId"],
      where: { accountId, day: within(range), code: { in: [...STOP_CODES, ...OWN_REFUSAL_CODES] } },
      _sum: { count: true },
    });
    const retries = await read.signalDay.findMany({
      where: { accountId, day: within(range), signal: "retry_after_stop" satisfies Signal },
    });
    const repeats = new Map(retries.map((retry) => [nameOf(retry), retry.count]));

    // Error codes are stored by integration and not by key, so each integration's stops are shared
    // out among those of its rows that have refusals.
    const left = new Map(stops.map((stop) => [stop.day + stop.integrationId, stop._sum.count]));
    return rows.map(({ calls, refused, ...source }) => {
      const { day, integrationId } = source;
      const unclaimed = left.get(day + integrationId) ?? 0;
      const stopped = Math.min(unclaimed, Number(refused));
      if (stopped > 0) left.set(day + integrationId, unclaimed - stopped);
      const repeated = repeats.get(nameOf(source)) ?? 0;
      return { ...source, calls: Number(calls), stopped: Math.max(0, stopped - repeated) };
    });
  },

  /** What traffic alerts are judged by. It is read each minute for every busy account. */
  async days(accountId: string, { from, until }: DayRange) {
    const [first] = await readSql<{ day: Day }>(
      `SELECT "day" FROM "UsageDay" WHERE "accountId" = ? ORDER BY "day" LIMIT 1`,
      [accountId],
    );
    const days = await readSql<Counts & { day: Day }>(
      `SELECT "day", ${SUMS} FROM "UsageDay" WHERE "accountId" = ? AND "day" >= ? AND "day" < ? GROUP BY "day"`,
      [accountId, from, until],
    );
    return { firstDay: first?.day, byDay: new Map(days.map((row) => [row.day, countsOf(row)])) };
  },

  async since(accountId: string, fromMinute: number) {
    const [recent] = await readSql<Counts & { hits: number }>(
      `SELECT ${SUMS}, SUM("hits") AS "hits" FROM "UsageMinute" WHERE "accountId" = ? AND "minute" >= ?`,
      [accountId, fromMinute],
    );
    return { ...countsOf(recent ?? NO_COUNTS), hits: Number(recent?.hits ?? 0) };
  },

  async peaks(accountId: string, range: DayRange): Promise<Peaks> {
    const most = async (integrationId: string | { not: string }) => {
      const where = { accountId, day: within(range), integrationId };
      return (await read.busiestMinute.aggregate({ where, _max: { calls: true } }))._max.calls ?? 0;
    };
    return { account: await most(WHOLE_ACCOUNT), integration: await most({ not: WHOLE_ACCOUNT }) };
  },

  /** All traffic in the range, summed by some of its columns. */
  async sums(
    accountId: string,
    range: DayRange,
    by: ("day" | "integrationId" | "keyId" | "channel")[],
  ) {
    const groups = await read.usageDay.groupBy({
      by,
      where: { accountId, day: within(range) },
      _sum: COUNTS,
    });
    return groups.map(({ _sum, ...columns }) => ({ ...columns, ...toCounts(_sum) }));
  },
});
