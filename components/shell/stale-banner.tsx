import type { UseQueryResult } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { Banner } from "@/components/ui/banner";
import { useFormat } from "@/lib/i18n/use-format";

/** Says how old a page's figures are, once they can no longer be refreshed. */
export function StaleBanner({ queries }: { queries: UseQueryResult[] }) {
  const t = useTranslations("common");
  const format = useFormat();
  const failed = queries.find(({ isError }) => isError);
  return (
    failed && (
      <Banner tone="neutral">{t("stale", { time: format.time(failed.dataUpdatedAt) })}</Banner>
    )
  );
}
