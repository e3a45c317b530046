import { useTranslations } from "next-intl";
import type { UsageReport } from "@/lib/contracts/schemas/usage";

/** What a report's apps and endpoints are called. */
export function useNames({ integrations }: UsageReport) {
  const t = useTranslations("usage.ranks");
  return {
    integrations: integrations.map((row) => ({
      ...row,
      name: row.removed ? t("removed", { name: row.name }) : row.name,
    })),
    nameOf: (endpoint: string) =>
      endpoint === "key-check" || endpoint === "other" ? t(endpoint) : `/${endpoint}`,
  };
}
