import { hasGrace } from "@/lib/core/billing/plans";
import { alertOf, type Alert, type AlertFacts } from "@/lib/core/alerts/alert";
import { WARNING_PERCENT } from "@/lib/core/alerts/settings";
import type { AccountStatus, StatusBucket } from "@/lib/contracts/schemas/status";
import { hasKnownLimit, isNearCap } from "@/lib/contracts/status-rules";

/** All that an account's status gives cause to tell, whether or not it has been told. */
export function statusAlerts(status: AccountStatus, levels: number[]): Alert[] {
  return [
    ...status.buckets
      .filter((bucket) => bucket.connected && hasKnownLimit(status, bucket))
      .flatMap((bucket) => bucketAlerts(status, bucket, levels)),
    ...capAlerts(status),
    ...limitAlerts(status),
    ...shareAlerts(status),
    ...status.keys.flatMap(({ id, name, state }) =>
      state === "ok" || state === "lost"
        ? []
        : [alertOf(`key.${state}`, [id], { integrations: [name] })],
    ),
  ];
}

/** What any alert about the month says of it. */
export const monthFacts = ({ plan, budget, overageDkk, resetsAt }: AccountStatus): AlertFacts => ({
  then: hasGrace(plan, "api") ? "grace" : budget?.mode,
  capDkk: budget?.capDkk ?? undefined,
  overageDkk,
  resetsOn: resetsAt.slice(0, 10),
});

function bucketAlerts(status: AccountStatus, bucket: StatusBucket, levels: number[]): Alert[] {
  const { channel, used, limit, stop, billed } = bucket;
  const facts: AlertFacts = {
    ...monthFacts(status),
    ...(!billed && { then: bucket.graceLimit === null ? "free" : "grace" }),
    integrations: bucket.integrations.map(({ name }) => name),
    channel,
    used,
    limit,
  };
  // After an upgrade the same bucket has a new quota to run through.
  const occasion = [status.month, bucket.id, limit];
  const alerts = levels
    .filter((level) => used * 100 >= level * limit)
    .map((level) => alertOf("quota.threshold", [...occasion, level], { ...facts, level }));

  if (stop) {
    const reason = stop.by === "provider" && billed ? "provider_cap" : stop.reason;
    const cap = reason === "budget_cap_dkk" ? facts.capDkk : "";
    alerts.push(alertOf("calls.stopped", [...occasion, reason, cap], { ...facts, reason }));
  } else if (bucket.state !== "ok") {
    alerts.push(alertOf(billed ? "quota.overage" : "quota.grace", occasion, facts));
  }
  return alerts;
}

function limitAlerts(status: AccountStatus): Alert[] {
  const { resetsOn } = monthFacts(status);
  return status.limits
    .filter(({ used, limit }) => used * 100 >= limit * WARNING_PERCENT)
    .map(({ integrationId, name, used, limit }) => {
      const facts = { integrations: [name], used, limit, level: WARNING_PERCENT, resetsOn };
      const type = used < limit ? "limit.threshold" : "limit.reached";
      return alertOf(type, [status.month, integrationId, limit], facts);
    });
}

/** A share that grows, by its percentage or with the cap, alerts again when that too is spent. */
function shareAlerts(status: AccountStatus): Alert[] {
  const { resetsOn, capDkk } = monthFacts(status);
  return status.shares
    .filter(({ stopped }) => stopped)
    .map(({ integrationId, name, percent, shareDkk, overageDkk }) =>
      alertOf("limit.share", [status.month, integrationId, Number(shareDkk)], {
        integrations: [name],
        sharePercent: percent,
        shareDkk: shareDkk ?? undefined,
        overageDkk,
        capDkk,
        resetsOn,
      }),
    );
}

/** A cap that is raised gets a warning of its own. */
function capAlerts(status: AccountStatus): Alert[] {
  if (!isNearCap(status)) return [];
  const facts = { ...monthFacts(status), level: WARNING_PERCENT };
  return [alertOf("cap.threshold", [status.month, facts.capDkk], facts)];
}
