import type { Day, DayRange } from "@/lib/core/periods";
import type { Counts } from "@/lib/core/usage/counts";
import type { Database } from "./database";
import { COUNTS, daySums, toCounts, within, type Slice } from "./day-sums";
import { WHOLE_ACCOUNT } from "./usage-deltas";

/** Each query reads one range of a primary key, so a long history costs nothing. */
export const usageStore = ({ read }: Database) => ({
  by: daySums(read),

  /** Codes are not kept for each endpoint. */
  async byCode(accountId: string, { range, integrationId }: Slice) {
    const rows = await read.errorDay.groupBy({
      by: ["code"],
      where: { accountId, day: within(range), integrationId },
      _sum: { count: true },
    });
    return rows.map(({ code, _sum }) => ({ code, count: _sum.count ?? 0 }));
  },

  /** Minutes are not kept for each endpoint. */
  async busiestMinutes(accountId: string, { range, integrationId = WHOLE_ACCOUNT }: Slice) {
    const rows = await read.busiestMinute.findMany({
      where: { accountId, day: within(range), integrationId },
      select: { day: true, minute: true, calls: true },
    });
    return new Map(rows.map(({ day, ...busiest }) => [day, busiest]));
  },

  async signals(accountId: string, { range, integrationId }: Slice) {
    const rows = await read.signalDay.groupBy({
      by: ["integrationId", "keyId", "channel", "signal"],
      where: { accountId, day: within(range), integrationId },
      _sum: { count: true },
    });
    return rows.map(({ _sum, ...row }) => ({ ...row, count: _sum.count ?? 0 }));
  },

  async byMinute(accountId: string, fromMinute: number): Promise<Map<number, Counts>> {
    const rows = await read.usageMinute.groupBy({
      by: ["minute"],
      where: { accountId, minute: { gte: fromMinute } },
      _sum: COUNTS,
    });
    return new Map(rows.map(({ minute, _sum }) => [minute, toCounts(_sum)]));
  },

  async firstDay(accountId: string): Promise<Day | null> {
    const row = await read.usageDay.findFirst({
      where: { accountId },
      orderBy: { day: "asc" },
      select: { day: true },
    });
    return row?.day ?? null;
  },

  /** Which integrations made calls with these keys. A replaced key has no other link to them. */
  async usersOfKeys(accountId: string, range: DayRange, keyIds: string[]) {
    if (keyIds.length === 0) return [];
    const rows = await read.usageDay.groupBy({
      by: ["keyId", "integrationId"],
      where: { accountId, day: within(range), keyId: { in: keyIds } },
    });
    return rows.map(({ keyId, integrationId }) => ({ keyId, integrationId }));
  },
});
