import { COUNT_COLUMNS } from "@/lib/core/usage/counts";
import type { Language } from "@/lib/core/language";
import type { DayRange } from "@/lib/core/periods";
import { TRANSLATORS } from "@/lib/i18n/translators";
import type { Runtime } from "@/lib/runtime/current";
import { toCsv } from "./csv";

/** One row for each day, integration and channel that had traffic. */
export async function exportUsage(
  { store }: Runtime,
  accountId: string,
  range: DayRange,
  language: Language,
): Promise<string> {
  const [sums, integrations] = await Promise.all([
    store.demand.sums(accountId, range, ["day", "integrationId", "channel"]),
    store.integrations.list(accountId),
  ]);
  const names = new Map(integrations.map(({ id, name }) => [id, name]));
  const { compare } = new Intl.Collator(language);
  const rows = sums
    .filter((row) => COUNT_COLUMNS.some((column) => row[column] > 0))
    .map((sum) => ({ ...sum, name: names.get(sum.integrationId) ?? "" }))
    .sort((a, b) => compare(a.day, b.day) || compare(a.name, b.name))
    .map((row) => [row.day, row.name, row.channel, ...COUNT_COLUMNS.map((column) => row[column])]);

  const t = TRANSLATORS[language];
  const columns = ["day", "integration", "channel", ...COUNT_COLUMNS] as const;
  return toCsv([columns.map((column) => t(`statement.columns.${column}`)), ...rows], language);
}
