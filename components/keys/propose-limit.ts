import type { CountedIntegration } from "@/lib/contracts/schemas/keys";
import type { AccountStatus } from "@/lib/contracts/schemas/status";
import { PLANS } from "@/lib/core/billing/plans";

/**
 * The monthly limit to propose with a browser token, or null where a cap or a limit bounds it already.
 * It is the key's quota, or twice the month's calls if that is more, so that it stops nobody at once.
 */
export function proposeLimit(
  integration: CountedIntegration,
  status: AccountStatus,
): number | null {
  if (status.budget?.mode !== "none" || integration.monthlyLimit !== null) return null;
  const bucket = status.buckets.find(
    ({ channel, connected, integrations }) =>
      connected && channel !== "mcp" && integrations.some(({ id }) => id === integration.id),
  );
  const quota = bucket?.limit ?? PLANS[status.plan].quota.api;
  return Math.max(quota, Math.ceil((2 * integration.callsThisMonth) / 1_000) * 1_000);
}
