import { useTranslations } from "next-intl";
import { MICROS_PER_KRONE, microsOfText } from "@/lib/core/billing/money";
import { useFormat } from "@/lib/i18n/use-format";
import type { StatusBucket } from "@/lib/services/status/account-status";
import { shareUsed } from "./notices";

/** The owner's words for the parts of a status. */
export function useWording() {
  const t = useTranslations("meter");
  const format = useFormat();

  function nameOf({ channel, billed, connected, integrations }: StatusBucket): string {
    if (!billed) return t(`names.${channel}`);
    const own = integrations.at(-1)?.name;
    if (own === undefined) return t("names.unnamed");
    const name = channel === "mcp" ? t("names.mcpOf", { name: own }) : own;
    return connected ? name : t("names.retired", { name });
  }

  function kroner(dkk: string, atLeast = false): string {
    const micros = microsOfText(dkk);
    if (atLeast && micros === 0) return t("unknownAmount");
    // 4.915 is too easily read as thousands, so only the smallest amounts get a third decimal.
    const amount = format.kroner(micros, 2, micros < MICROS_PER_KRONE ? 3 : 2);
    return atLeast ? `${t("atLeast")} ${amount}` : amount;
  }

  // Rounded down, so that 100 % means spent.
  const shareOf = (bucket: StatusBucket) =>
    bucket.used > 0 && shareUsed(bucket) < 0.01
      ? t("under", { share: format.percent(0.01) })
      : format.percent(Math.floor((bucket.used * 100) / bucket.limit) / 100);

  return { nameOf, kroner, shareOf };
}
