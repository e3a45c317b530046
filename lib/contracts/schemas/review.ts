import { z } from "zod";
import type { Evidence, Finding, FindingKind } from "@/lib/core/health/finding";
import type { ProviderStatus } from "./status";

export type { Evidence, Finding, FindingKind };

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const reviewQuery = z.object({
  timeZone: z.string().max(64).refine(isTimeZone, "Europe/Copenhagen").optional(),
});

export interface DayFigures {
  calls: number;
  errors: number;
  p95Ms: number | null;
}

/** A day in the viewer's time zone. Today ends now, and so does its usual. */
export interface DayReview extends DayFigures {
  from: string;
  to: string;
  /** False if some of it was before the upgrade that began to keep hours. */
  complete: boolean;
  /** The median of that weekday in the last four weeks. Null until two of them are known. */
  usual: DayFigures | null;
}

/** The most unusual stretch of hours that one app had today or yesterday. */
export interface Change {
  /** More calls than usual, fewer, or as many but with more errors. */
  kind: "more" | "fewer" | "errors";
  day: "today" | "yesterday";
  from: string;
  to: string;
  integration: string;
  name: string;
  calls: number;
  usual: number;
  /** `calls` over `usual`, rounded. Null if it usually makes none. */
  times: number | null;
  /** Its most common error in those hours, if errors were unusual too. */
  failure: { code: string; status: number; count: number } | null;
}

export interface IncidentView {
  from: string;
  /** Null until calls have shown that it is over. */
  until: string | null;
  state: "slow" | "down";
  /** Calls that failed or were slow. */
  hurt: number;
}

export interface Review {
  now: string;
  /** Worst first. */
  findings: Finding[];
  lastCallAt: string | null;
  provider: ProviderStatus & {
    /** The share, from 0 to 1, of this month's attempts that got a reply other than a 5xx. */
    availability: number | null;
    /** Those of the last 31 days, newest first, and at most 20. */
    incidents: IncidentView[];
  };
  today: DayReview;
  yesterday: DayReview;
  change: Change | null;
}
