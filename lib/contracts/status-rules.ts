import { WARNING_PERCENT } from "@/lib/core/alerts/settings";
import { microsOfText } from "@/lib/core/billing/money";
import type { AccountStatus, StatusBucket } from "@/lib/contracts/schemas/status";

/** Until the plan is known, a live key's limits are a guess, and nothing is judged by them. */
export const hasKnownLimit = (status: AccountStatus, { channel }: StatusBucket) =>
  status.planKnown || channel === "test";

export function isNearCap({ budget, overageDkk }: AccountStatus): boolean {
  const cap = microsOfText(budget?.capDkk ?? "0");
  return cap > 0 && microsOfText(overageDkk) * 100 >= cap * WARNING_PERCENT;
}
