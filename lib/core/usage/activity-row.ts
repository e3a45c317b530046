import {
  ACTIVITY_COLUMNS,
  addActivity,
  noActivity,
  type Activity,
  type ActivityCounts,
} from "./activity";
import { byColumn } from "./counts";
import { addHistogramText, histogramText } from "./latency";

/**
 * One integration's period. Its endpoint groups are JSON within the row, so that a page that does
 * not filter by them reads one row where it would read seven.
 */
export interface StoredActivity extends ActivityCounts {
  integrationId: string;
  latency: string;
  endpoints: string;
}

type Packed = [latency: string, ...counts: number[]];
export const endpointsIn = (json: string) => JSON.parse(json) as Partial<Record<string, Packed>>;

const pack = (it: Activity): Packed => [
  histogramText(it.latency),
  ...ACTIVITY_COLUMNS.map((column) => it[column]),
];

export function addPacked(total: Activity, [latency, ...counts]: Packed): void {
  addHistogramText(total.latency, latency);
  ACTIVITY_COLUMNS.forEach((column, index) => (total[column] += counts[index] ?? 0));
}

/** A row as it is read. A database driver may give a count as text or as a bigint. */
type ReadActivity = Record<keyof ActivityCounts, unknown> & { latency: string };

export function addStored(total: Activity, row: ReadActivity): void {
  addHistogramText(total.latency, row.latency);
  for (const column of ACTIVITY_COLUMNS) total[column] += Number(row[column]);
}

/** A period's row, with `added` on top of what it held `before`. Either table's writer takes it. */
export function activityRow(
  period: number,
  integrationId: string,
  added: { endpoint: string; activity: Activity }[],
  before?: ReadActivity & { endpoints: string },
) {
  const total = noActivity();
  if (before) addStored(total, before);
  const endpoints = endpointsIn(before?.endpoints ?? "{}");
  for (const endpoint of new Set(added.map((part) => part.endpoint))) {
    const own = noActivity();
    for (const part of added) if (part.endpoint === endpoint) addActivity(own, part.activity);
    addActivity(total, own);
    addPacked(own, endpoints[endpoint] ?? [""]);
    endpoints[endpoint] = pack(own);
  }
  return {
    minute: period,
    hour: period,
    integrationId,
    ...byColumn(ACTIVITY_COLUMNS, (column) => total[column]),
    latency: histogramText(total.latency),
    endpoints: JSON.stringify(endpoints),
  };
}
export type ActivityRow = ReturnType<typeof activityRow>;
