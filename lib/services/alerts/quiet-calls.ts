import { WARNING_PERCENT } from "@/lib/core/alerts/settings";
import type { LedgerStatus, StatusBucket } from "@/lib/contracts/schemas/status";

/**
 * How many calls an account can make, with any keys, before `monthAlerts` may find something new.
 * It is half the way to the nearest threshold, so that rounding cannot carry the account past one.
 * With 40,000 of 60,000 used and a level of 80 %, it is 4,000, and then 2,000, 1,000 and so on.
 */
export function quietCalls(status: LedgerStatus, levels: number[]): number {
  const distances = [
    ...status.buckets.flatMap((bucket) => {
      const { used, limit, graceLimit, callsUntilCap } = bucket;
      const counts = [
        ...levels.map((level) => (level * limit) / 100),
        limit + 1,
        limit,
        graceLimit,
      ];
      return [
        ...counts.map((count) => (count ?? Infinity) - used),
        callsUntilCap ?? Infinity,
        ...callsUntilAmounts(status, bucket),
      ];
    }),
    ...status.limits.flatMap(({ used, limit }) => [
      (limit * WARNING_PERCENT) / 100 - used,
      limit - used,
    ]),
  ];
  return Math.min(...distances.filter((distance) => distance > 0)) / 2;
}

/** The calls in a bucket's overage that bring the cap's warning, or spend a share of the cap. */
function callsUntilAmounts({ budget, overageDkk, shares }: LedgerStatus, bucket: StatusBucket) {
  const { used, limit, callsUntilCap } = bucket;
  if (!budget?.capDkk || !callsUntilCap || used < limit) return [];
  const callsAKrone = callsUntilCap / Number(budget.leftDkk);
  return [
    (Number(budget.capDkk) * WARNING_PERCENT) / 100 - Number(overageDkk),
    // Amounts are rounded, so a share can look spent a few calls before it is.
    ...shares
      .filter(({ stopped }) => !stopped)
      .map((share) => Math.max(Number.EPSILON, Number(share.shareDkk) - Number(share.overageDkk))),
  ].map((dkk) => dkk * callsAKrone);
}
