import { LRUCache } from "lru-cache";
import type { EndpointGroup } from "@/lib/core/provider/endpoints";
import { addDays, MINUTE_MS, type Day, type DayRange } from "@/lib/core/periods";
import type { Counts } from "@/lib/core/ledger/usage-delta";
import type { Transaction } from "./database";

/** A part of an account's usage. */
export interface Slice {
  range: DayRange;
  integrationId?: string;
  endpoint?: EndpointGroup;
}

export interface TimedCounts extends Counts {
  timed: number;
  /** Summed over the `timed` replies. */
  latencyMs: number;
}

export const NO_USAGE: TimedCounts = { calls: 0, errors: 0, refused: 0, timed: 0, latencyMs: 0 };

type Column = "day" | "integrationId" | "endpoint";

export const COUNTS = { calls: true, errors: true, refused: true } as const;
const FIELDS = ["calls", "errors", "refused", "timed", "latencyMs"] as const;

/** Fewer rows are summed in about a millisecond, and are always read afresh. */
export const ROWS_WORTH_KEEPING = 1_500;

export const within = ({ from, until }: DayRange) => ({ gte: from, lt: until });

export const toCounts = (sum: Record<keyof Counts, number | null>): Counts => ({
  calls: sum.calls ?? 0,
  errors: sum.errors ?? 0,
  refused: sum.refused ?? 0,
});

/**
 * Sums usage by one column. An open page asks every second, so a large account's sums for the days
 * before yesterday are cached for a minute. No call can still add to those days.
 */
export function daySums(read: Transaction) {
  const kept = new LRUCache<string, Group[]>({ max: 500, ttl: MINUTE_MS });

  async function settled(...query: Query): Promise<Group[]> {
    const key = JSON.stringify(query);
    const known = kept.get(key);
    if (known) return known;
    const groups = await groupsOf(read, ...query);
    if (groups.reduce((sum, { rows }) => sum + rows, 0) >= ROWS_WORTH_KEEPING)
      kept.set(key, groups);
    return groups;
  }

  return async (column: Column, accountId: string, slice: Slice, today: Day) => {
    const { from, until } = slice.range;
    const [, split = from] = [from, addDays(today, -1), until].sort();
    const groups = [
      ...(await settled(column, accountId, { ...slice, range: { from, until: split } })),
      ...(await groupsOf(read, column, accountId, { ...slice, range: { from: split, until } })),
    ];

    const totals = new Map<string, TimedCounts>();
    for (const { name, sums } of groups) {
      const total = totals.get(name);
      if (total) for (const field of FIELDS) total[field] += sums[field];
      else totals.set(name, { ...sums });
    }
    return totals;
  };
}

type Query = [column: Column, accountId: string, slice: Slice];
type Group = Awaited<ReturnType<typeof groupsOf>>[number];

async function groupsOf(read: Transaction, ...[column, accountId, { range, ...only }]: Query) {
  const groups = await read.usageDay.groupBy({
    by: [column],
    where: { accountId, day: within(range), ...only },
    _sum: { ...COUNTS, timed: true, latencyMs: true },
    _count: true,
  });
  return groups.map(({ [column]: name, _count: rows, _sum }) => ({
    name,
    rows,
    sums: { ...toCounts(_sum), timed: _sum.timed ?? 0, latencyMs: Number(_sum.latencyMs) },
  }));
}
