import { TOPICS, type AlertSettings } from "@/lib/core/alerts/settings";
import type { Runtime } from "@/lib/runtime/create";
import type { Author } from "@/lib/store/ledger";

export function setAlertSettings(
  runtime: Runtime,
  accountId: string,
  input: AlertSettings,
  by: Author,
) {
  const levels = [...new Set(input.levels)].sort((a, b) => a - b);
  const muted = TOPICS.filter((topic) => input.muted.includes(topic));
  return runtime.store.alerts.saveSettings(accountId, { levels, muted }, by);
}
