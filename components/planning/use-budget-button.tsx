import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { useSaveBudget } from "@/components/billing/use-save-budget";
import { useMayChange } from "@/components/change/may-change";
import { Button } from "@/components/ui/button";
import { useProblem } from "@/lib/client/api";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import type { SavedBudget } from "@/lib/contracts/schemas/budget";
import { choiceOf, type Budget, type BudgetChoice } from "@/lib/core/billing/budget";

interface Props {
  accountId: string;
  budget: Budget;
  name: string;
}

const isInForce = ({ mode, capDkk }: BudgetChoice, saved: SavedBudget) =>
  saved.raisedCapDkk === null
    ? mode === saved.mode && capDkk === saved.capDkk
    : capDkk === saved.raisedCapDkk;

/** Saves a simulated budget, with the same questions as the form. */
export function UseBudgetButton({ accountId, budget, name }: Props) {
  const t = useTranslations("planning");
  // The page keeps this answer current.
  const saved = useLiveQuery(api.getBudget({ id: accountId }), false).data;
  const { save, state, warning } = useSaveBudget(accountId);
  const { message } = useProblem(state.error);
  const hydrated = useHydrated();
  const mayChange = useMayChange();
  const choice = choiceOf(budget);

  return (
    <>
      {saved && isInForce(choice, saved) ? (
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
            onClick={() => save(choice)}
          >
            {t("use")}
          </Button>
        )
      )}
      {message && !warning && (
        <p role="alert" className="text-danger text-xs">
          {message}
        </p>
      )}
      {warning}
    </>
  );
}
