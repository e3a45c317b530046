import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useSaveBudget } from "@/components/billing/use-save-budget";
import { useMayChange } from "@/components/change/may-change";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { useProblem } from "@/lib/client/api";
import { useHydrated } from "@/lib/client/use-hydrated";
import { choiceOf, type Budget } from "@/lib/core/billing/budget";
import { budgetOf, type Book } from "@/lib/core/ledger/book";
import { useFormat } from "@/lib/i18n/use-format";
import { useBudgetName } from "./use-shown-runs";

interface Props {
  accountId: string;
  budget: Budget;
  name: string;
  book: Book;
}

const textOf = (budget: Budget) => JSON.stringify(choiceOf(budget));

/** Saves a simulated budget, with the same warning as the form. During a raise it asks for how long. */
export function UseBudgetButton({ accountId, budget, name, book }: Props) {
  const t = useTranslations("planning");
  const { save, state, warning } = useSaveBudget(accountId);
  const { message } = useProblem(state.error);
  const hydrated = useHydrated();
  const mayChange = useMayChange();
  const [asking, setAsking] = useState(false);
  const format = useFormat();
  const nameOf = useBudgetName();
  const raisedMicros = book.terms.raisedCapMicros;
  const isAmount = budget.mode === "cap_dkk";

  function saveFor(thisMonthOnly: boolean) {
    setAsking(false);
    save({ ...choiceOf(budget), thisMonthOnly });
  }

  return (
    <>
      {textOf(budget) === textOf(budgetOf(book)) ? (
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
            onClick={() => (raisedMicros === null ? saveFor(false) : setAsking(true))}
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
      <Dialog
        open={asking}
        onOpenChange={setAsking}
        title={t(isAmount ? "raise.title" : "raise.titleStanding", { name })}
        description={t("raise.about", {
          raised: format.exactKroner(raisedMicros ?? 0),
          standing: nameOf(book.budget),
        })}
      >
        <DialogActions>
          <Button onClick={() => saveFor(false)}>{t("raise.standing")}</Button>
          {isAmount && (
            <Button variant="primary" onClick={() => saveFor(true)}>
              {t("raise.thisMonth")}
            </Button>
          )}
        </DialogActions>
      </Dialog>
      {warning}
    </>
  );
}
