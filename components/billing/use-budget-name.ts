import { useTranslations } from "next-intl";
import type { BudgetChoice } from "@/lib/core/billing/budget";
import { microsOfText } from "@/lib/core/billing/money";
import { useFormat } from "@/lib/i18n/use-format";

/** A budget in words that fit inside a sentence. */
export function useBudgetName() {
  const t = useTranslations("billing.names");
  const format = useFormat();
  return ({ mode, capDkk }: BudgetChoice) =>
    t(mode, { amount: format.exactKroner(microsOfText(capDkk ?? "0")) });
}
