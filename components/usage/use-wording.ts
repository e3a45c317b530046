import { useTranslations } from "next-intl";
import { microsOf } from "@/lib/core/money";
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
    const [whole = "0", fraction] = dkk.split(".");
    const amount = format.kroner(microsOf(whole, fraction), 2, 3);
    return atLeast ? `${t("atLeast")} ${amount}` : amount;
  }

  // Rounded down, so that 100 % means spent.
  const shareOf = (bucket: StatusBucket) =>
    bucket.used > 0 && shareUsed(bucket) < 0.01
      ? t("under", { share: format.percent(0.01) })
      : format.percent(Math.floor((bucket.used * 100) / bucket.limit) / 100);

  return { nameOf, kroner, shareOf };
}
