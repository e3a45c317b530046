import { setImmediate as nextTurn } from "node:timers/promises";
import type { FailureRow } from "@/lib/core/ledger/usage-delta";
import type { EndpointGroup } from "@/lib/core/provider/endpoints";
import { ANY_ROUTE } from "@/lib/core/provider/routes";
import { ACTIVITY_COLUMNS, noActivity, type Activity, type Step } from "@/lib/core/usage/activity";
import {
  addPacked,
  addStored,
  endpointsIn,
  type StoredActivity,
} from "@/lib/core/usage/activity-row";
import { TABLES } from "./activity-rows";
import { orNull, type Connection, type Value } from "./sql";

/** Periods are numbered from 1970, and `until` is the first that is left out. */
export interface Periods {
  from: number;
  until: number;
  integrationId?: string;
  endpoint?: EndpointGroup;
}

const COLUMNS = ["integrationId", ...ACTIVITY_COLUMNS, "latency"].map((name) => `"${name}"`).join();

const KIND = `PARTITION BY "code", "integrationId"`;

/** SQLite answers without yielding, so a wide range is read in parts, with other requests between. */
const PERIODS_AT_ONCE = 96;

/** A condition and its values, or nothing if the filter is not set. */
const filter = (condition: string, ...values: (Value | undefined)[]) =>
  values[0] === undefined ? [] : [{ condition, values: values as Value[] }];

function where(
  accountId: string,
  step: Step,
  periods: Periods,
  more: ReturnType<typeof filter> = [],
) {
  const all = [
    ...filter(
      `"accountId" = ? AND "${step}" >= ? AND "${step}" < ?`,
      accountId,
      periods.from,
      periods.until,
    ),
    ...filter(`"integrationId" = ?`, periods.integrationId),
    ...more,
  ];
  return {
    text: all.map(({ condition }) => condition).join(" AND "),
    values: all.flatMap(({ values }) => values),
  };
}

function whereFailures(accountId: string, minutes: Periods & { code?: string }) {
  const { endpoint, code } = minutes;
  const path = endpoint && (endpoint === "other" ? ANY_ROUTE : `/${endpoint}`);
  return where(accountId, "minute", minutes, [
    ...filter(`"code" = ?`, code),
    ...filter(`("route" = ? OR "route" LIKE ?)`, path, `${path}/%`),
  ]);
}

/** Each query reads one range of a primary key, so a long history costs nothing. */
export const activityStore = ({ readSql }: Connection) => ({
  /** Sums the periods that had any activity: each one, each integration, and each one's calls by integration. */
  async sums(accountId: string, step: Step, periods: Periods) {
    const { endpoint } = periods;
    const byPeriod = new Map<number, Activity & { callsBy: Map<string, number> }>();
    const byIntegration = new Map<string, Activity>();

    for (let from = periods.from; from < periods.until; from += PERIODS_AT_ONCE) {
      if (from > periods.from) await nextTurn();
      const until = Math.min(periods.until, from + PERIODS_AT_ONCE);
      const { text, values } = where(accountId, step, { ...periods, from, until });
      const rows = await readSql<StoredActivity & { period: number }>(
        `SELECT "${step}" AS "period", ${endpoint ? `"integrationId", "endpoints"` : COLUMNS} FROM "${TABLES[step]}" WHERE ${text}`,
        values,
      );

      for (const row of rows) {
        const packed = endpoint && endpointsIn(row.endpoints)[endpoint];
        if (endpoint && !packed) continue;
        const period = byPeriod.get(Number(row.period)) ?? {
          ...noActivity(),
          callsBy: new Map<string, number>(),
        };
        const own = byIntegration.get(row.integrationId) ?? noActivity();
        const callsBefore = own.calls;
        for (const total of [period, own]) {
          if (packed) addPacked(total, packed);
          else addStored(total, row);
        }
        period.callsBy.set(row.integrationId, own.calls - callsBefore);
        byPeriod.set(Number(row.period), period);
        byIntegration.set(row.integrationId, own);
      }
    }
    return { byPeriod, byIntegration };
  },

  /**
   * Each kind of failure in turn, so that a common kind cannot hide a rare one. A kind gives its
   * biggest and its newest rows by turns, so that a trickle cannot hide a spike.
   */
  async failures(accountId: string, minutes: Periods & { code?: string }, most: number) {
    const { text, values } = whereFailures(accountId, minutes);
    const rows = await readSql<FailureRow>(
      `SELECT *, ROW_NUMBER() OVER (${KIND} ORDER BY
        CASE WHEN "bySize" <= "byAge" THEN 2 * "bySize" - 1 ELSE 2 * "byAge" END) AS "turn"
      FROM (
        SELECT *, ROW_NUMBER() OVER (${KIND} ORDER BY "count" DESC, "minute" DESC) AS "bySize",
          ROW_NUMBER() OVER (${KIND} ORDER BY "minute" DESC, "count" DESC) AS "byAge"
        FROM "Failure" WHERE ${text}
      ) f ORDER BY "turn", "minute" DESC, "count" DESC LIMIT ?`,
      [...values, most],
    );
    return rows.map(({ minute, integrationId, route, status, code, count }) => ({
      minute: Number(minute),
      integrationId,
      route,
      status: Number(status),
      code,
      count: Number(count),
    }));
  },

  /** Most failures first. */
  async failureCodes(accountId: string, minutes: Periods) {
    const { text, values } = whereFailures(accountId, minutes);
    const rows = await readSql<{ code: string; total: number }>(
      `SELECT "code", SUM("count") AS "total" FROM "Failure" WHERE ${text} GROUP BY "code" ORDER BY "total" DESC, "code"`,
      values,
    );
    return rows.map(({ code, total }) => ({ code, count: Number(total) }));
  },

  /** When the account made its last call under a version that kept no hours, if it ever did. */
  async hoursSinceMs(accountId: string): Promise<number | null> {
    const [row] = await readSql<{ hoursSinceMs: number }>(
      `SELECT "hoursSinceMs" FROM "Account" WHERE "id" = ?`,
      [accountId],
    );
    return orNull(row?.hoursSinceMs ?? null);
  },
});
