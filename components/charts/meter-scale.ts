/** The quota keeps this much of the bar, also when a cap lies twenty quotas away. */
const LEAST_QUOTA_SHARE = 0.7;
/** Overage without a cap has no end, so the bar keeps some room ahead of it. */
const OPEN_END = 1.25;

export interface MeterFigures {
  used: number;
  quota: number;
  /** Where calls stop: at the end of the grace, or at a cap. Null if they never do. */
  stopAt: number | null;
}

/** Places a number of calls on the bar, from 0 to 1. Each side of the quota is linear. */
export function meterScale({ used, quota, stopAt }: MeterFigures) {
  const end =
    stopAt === null
      ? quota + Math.max(quota / 5, (used - quota) * OPEN_END)
      : Math.max(stopAt, used);
  const quotaShare = Math.max(LEAST_QUOTA_SHARE, quota / Math.max(end, quota));

  return (calls: number): number =>
    calls <= quota
      ? (calls / quota) * quotaShare
      : Math.min(1, quotaShare + ((calls - quota) / (end - quota)) * (1 - quotaShare));
}
