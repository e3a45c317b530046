import { createTranslator } from "next-intl";
import type { Language } from "@/lib/core/language";
import type { DayRange } from "@/lib/core/periods";
import { MESSAGES } from "@/lib/i18n/messages";
import type { Runtime } from "@/lib/runtime/current";
import { toCsv } from "./csv";

/** One row for each day, integration and channel that had traffic. */
export async function exportUsage(
  { gateway, store }: Runtime,
  accountId: string,
  range: DayRange,
  language: Language,
): Promise<string> {
  await gateway.flush(accountId);
  const [sums, integrations] = await Promise.all([
    store.demand.sums(accountId, range, ["day", "integrationId", "channel"]),
    store.integrations.list(accountId),
  ]);
  const names = new Map(integrations.map(({ id, name }) => [id, name]));
  const rows = sums
    .filter(({ calls, errors, refused }) => calls + errors + refused > 0)
    .map((sum) => ({ ...sum, name: names.get(sum.integrationId) ?? "" }))
    .sort((a, b) => a.day.localeCompare(b.day) || a.name.localeCompare(b.name, language))
    .map((row) => [row.day, row.name, row.channel, row.calls, row.errors, row.refused]);

  const t = createTranslator({ locale: language, messages: MESSAGES[language] });
  const columns = ["day", "integration", "channel", "calls", "errors", "refused"] as const;
  return toCsv([columns.map((column) => t(`statement.columns.${column}`)), ...rows], language);
}
