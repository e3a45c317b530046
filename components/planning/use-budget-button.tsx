import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { useSaveBudget } from "@/components/billing/use-save-budget";
import { useMayChange } from "@/components/change/may-change";
import { Button } from "@/components/ui/button";
import { useProblem } from "@/lib/client/api";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { Budget } from "@/lib/core/billing/budget";
import { choiceOf } from "@/lib/services/budget/budget-view";

interface Props {
  url: string;
  budget: Budget;
  name: string;
  inForce: Budget;
}

const textOf = (budget: Budget) => JSON.stringify(choiceOf(budget));

/** Saves a simulated budget, with the same warning as the form. */
export function UseBudgetButton({ url, budget, name, inForce }: Props) {
  const t = useTranslations("planning");
  const { save, state, warning } = useSaveBudget(url);
  const { message } = useProblem(state.error);
  const hydrated = useHydrated();
  const mayChange = useMayChange();
  return (
    <>
      {textOf(budget) === textOf(inForce) ? (
        <p
          role="status"
          className="text-ok flex min-h-8 items-center justify-center gap-1.5 text-[0.8125rem] font-medium"
        >
          <Check className="size-4" />
          {t("inUse")}
        </p>
      ) : (
        mayChange && (
          <Button
            size="sm"
            aria-label={t("useNamed", { name })}
            disabled={!hydrated}
            pending={state.isPending}
            onClick={() => save(choiceOf(budget))}
          >
            {t("use")}
          </Button>
        )
      )}
      {message && (
        <p role="alert" className="text-danger text-xs">
          {message}
        </p>
      )}
      {warning}
    </>
  );
}
