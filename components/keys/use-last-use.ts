import { useTranslations } from "next-intl";
import type { LastUse } from "@/lib/core/usage/last-use";
import { useFormat } from "@/lib/i18n/use-format";

/** Words when an app or a token was last used. */
export function useLastUse() {
  const t = useTranslations("common.lastUse");
  const format = useFormat();
  return ({ lastUsedAt, neverUsed }: LastUse): string =>
    lastUsedAt
      ? t("at", { time: format.dateTime(Date.parse(lastUsedAt)) })
      : t(neverUsed ? "never" : "unknown");
}
