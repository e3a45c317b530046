import type { AlertSettingsChange } from "@/lib/contracts/schemas/alerts";
import { TOPICS } from "@/lib/core/alerts/settings";
import type { Runtime } from "@/lib/runtime/create";
import type { Author } from "@/lib/store/ledger";

export function setAlertSettings(
  runtime: Runtime,
  accountId: string,
  input: AlertSettingsChange,
  by: Author,
) {
  return runtime.store.alerts.changeSettings(accountId, by, (saved) => {
    const { levels = saved.levels, muted = saved.muted, topics } = input;
    return {
      levels: [...new Set(levels)].sort((a, b) => a - b),
      muted: TOPICS.filter((topic) => !(topics?.[topic] ?? !muted.includes(topic))),
    };
  });
}
