import { ALERT_TYPES, type Alert } from "./alert";

export const byGravity = (a: Alert, b: Alert): number =>
  ALERT_TYPES.indexOf(a.type) - ALERT_TYPES.indexOf(b.type) ||
  (a.facts.level ?? 0) - (b.facts.level ?? 0);

const outranks = (graver: Alert, lesser: Alert) =>
  byGravity(graver, lesser) > 0 && graver.bucketIds?.some((id) => lesser.bucketIds?.includes(id));

/**
 * Of the alerts that come at once about a bucket, only the gravest is told, and it `covers` the
 * occasions of the others. A jump from 70 % to the cap tells of the stop, and never of 80 % or overage.
 */
export function gravestOf(alerts: Alert[]): (Alert & { covers: string[] })[] {
  const below = (graver: Alert): Alert[] =>
    alerts.filter((lesser) => outranks(graver, lesser)).flatMap((it) => [it, ...below(it)]);
  return alerts
    .filter((alert) => !alerts.some((other) => outranks(other, alert)))
    .map((alert) => ({ ...alert, covers: [...new Set(below(alert).map((it) => it.occasion))] }))
    .sort(byGravity);
}
