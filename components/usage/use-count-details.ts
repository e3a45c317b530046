import { useTranslations } from "next-intl";
import { COLORS } from "@/components/charts/columns";
import type { Counts } from "@/lib/core/usage/counts";
import { useFormat } from "@/lib/i18n/use-format";

export const COUNT_KINDS = ["calls", "errors", "refused"] as const;

/** A day's or a minute's counts, as a tooltip and a table list them. */
export function useCountDetails() {
  const t = useTranslations("usage");
  const format = useFormat();
  return (counts: Counts) =>
    COUNT_KINDS.map((kind) => ({
      label: t(kind),
      value: format.count(counts[kind]),
      color: COLORS[kind],
    }));
}
