import { useTranslations } from "next-intl";
import { COLORS } from "@/components/charts/columns";
import { PLANS } from "@/lib/core/billing/plans";
import type { Budget } from "@/lib/core/billing/budget";
import { useFormat } from "@/lib/i18n/use-format";
import type { Scenario } from "./use-scenario";

const LOOKS = {
  none: { color: COLORS.outside, dash: "5 4" },
  stop_at_quota: { color: COLORS.peak, dash: "2 3" },
  cap_dkk: { color: COLORS.calls },
};

function useRunName() {
  const t = useTranslations("planning.runs");
  const format = useFormat();
  return (budget: Budget) =>
    budget.mode === "cap_dkk"
      ? t("cap_dkk", { amount: format.exactKroner(budget.capMicros) })
      : t(budget.mode);
}

/** The runs to show, each with its name and its line. No cap touches Hobby, so it has one. */
export function useShownRuns({ runs, plan }: Scenario) {
  const t = useTranslations("planning.runs");
  const nameOf = useRunName();
  if (!PLANS[plan].billed) {
    return runs.slice(0, 1).map((run) => ({ ...run, name: t("hobby"), look: LOOKS.cap_dkk }));
  }
  return runs.map((run) => ({ ...run, name: nameOf(run.budget), look: LOOKS[run.budget.mode] }));
}
