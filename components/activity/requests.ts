import { sliceOf } from "@/components/usage/filter";
import { LONGEST_AT_ONCE_MS } from "@/lib/core/usage/activity";
import { lengthOf, type Span } from "./calendar";
import { chartedSpan, type Period, type Search } from "./period";

/** The failures that are listed until more are asked for. */
export const FIRST_FAILURES = 20;

const isoRange = ({ fromMs, untilMs }: Span) => ({
  from: new Date(fromMs).toISOString(),
  to: new Date(untilMs).toISOString(),
});

/** What the page asks the API for. The server and the browser must arrive at the same. */
export function queriesOf(search: Search, period: Period) {
  const { integration, endpoint } = sliceOf(search);
  const code = search.get("code")?.trim().slice(0, 64) || undefined;
  return {
    activity: { ...isoRange(chartedSpan(period)), integration, endpoint },
    failures: { ...isoRange(period), integration, endpoint, code },
  };
}

export type Queries = ReturnType<typeof queriesOf>;

/** A wide period waits its turn among the long reports, and is drawn by the day. */
export const isWide = (period: Span) => lengthOf(period) > LONGEST_AT_ONCE_MS;

const LIVE_POLL_MS = 2_000;
const PAST_POLL_MS = 60_000;

export const pollMsOf = (period: Period, nowMs: number) =>
  !isWide(period) && chartedSpan(period).untilMs > nowMs ? LIVE_POLL_MS : PAST_POLL_MS;
