import { useTranslations } from "next-intl";
import type { Question } from "@/components/change/change-form";
import type { CountedIntegration, IntegrationChange } from "@/lib/contracts/schemas/keys";

/** Asks before a limit or a share that would refuse the app's next call, and before a share of 0. */
export function useRefusalQuestion({
  name,
  callsThisMonth,
  leastSharePercent,
}: CountedIntegration) {
  const t = useTranslations("keys.refusal");
  const ask = (title: string, description: string) => ({
    title,
    description,
    confirmLabel: t("confirm"),
  });

  return ({
    monthlyLimit: limit,
    capSharePercent: percent,
  }: IntegrationChange): Question | undefined => {
    if (typeof limit === "number" && limit <= callsThisMonth) {
      return ask(t("now", { name }), t("limit", { count: callsThisMonth, limit }));
    }
    if (percent !== undefined && percent < leastSharePercent) {
      return ask(t("now", { name }), t("share", { percent, least: leastSharePercent }));
    }
    return percent === 0 ? ask(t("atQuota", { name }), t("noShare")) : undefined;
  };
}
