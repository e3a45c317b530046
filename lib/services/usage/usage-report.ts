import { ENDPOINTS, type EndpointGroup } from "@/lib/core/endpoints";
import type { Day, Month } from "@/lib/core/periods";
import type { Counts } from "@/lib/core/tally";

export const ENDPOINT_GROUPS = [...ENDPOINTS, "key-check", "other"] as const;
export const INTEGRATION_ID = /^[\w-]{1,64}$/;

/** The query of the usage page and of its JSON. Without a month: the 30 days that end today. */
export interface UsageFilter {
  month?: Month;
  integration?: string;
  endpoint?: EndpointGroup;
}

/** The answer of `GET /api/accounts/{id}/usage`. Days are UTC, and times ISO 8601. */
export interface UsageReport {
  /** The filter that these figures answer. */
  filter: UsageFilter;
  days: UsageDay[];
  total: Counts;
  busiestDay: { date: Day; calls: number } | null;
  /** The first day with any traffic, whatever the filter. */
  firstDay: Day | null;
  /** Ranked by calls. Each list follows the other's filter, but not its own. */
  integrations: (Share & { id: string; name: string; removed: boolean })[];
  endpoints: (Share & { endpoint: string })[];
  /** Ranked by count. Like the busiest minutes, they cover every endpoint. */
  errorCodes: { code: string; kind: "error" | "refusal"; count: number }[];
  /** The whole account's 60 minutes that end with this one, whatever the filter. */
  lastHour: (Counts & { at: string })[];
}

export interface UsageDay extends Counts {
  date: Day;
  busiestMinute: { at: string; calls: number } | null;
}

export interface Share extends Counts {
  /** The mean time to the provider's first byte. Null if no reply was timed. */
  latencyMs: number | null;
}
