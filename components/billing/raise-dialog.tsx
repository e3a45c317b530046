import { useTranslations } from "next-intl";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions, type DialogProps } from "@/components/ui/dialog";
import type { BudgetInput, SavedBudget } from "@/lib/contracts/schemas/budget";
import { microsOfText } from "@/lib/core/billing/money";
import { useFormat } from "@/lib/i18n/use-format";
import { useBudgetName } from "./use-budget-name";

interface Props extends Pick<DialogProps, "open" | "onOpenChange"> {
  budget: BudgetInput;
  saved: SavedBudget;
  pending: boolean;
  error?: string;
  onAnswer: (thisMonthOnly: boolean) => void;
}

/** Asks whether a new budget replaces only this month's raise, or the standing budget too. */
export function RaiseDialog({ budget, saved, pending, error, onAnswer, ...dialog }: Props) {
  const t = useTranslations("billing.raise");
  const format = useFormat();
  const nameOf = useBudgetName();
  const isAmount = budget.mode === "cap_dkk";
  const name = nameOf({ mode: budget.mode, capDkk: budget.capDkk?.toString() ?? null });
  return (
    <Dialog
      {...dialog}
      title={t(isAmount ? "title" : "titleStanding", { name })}
      description={t("about", {
        raised: format.exactKroner(microsOfText(saved.raisedCapDkk ?? "0")),
        standing: nameOf(saved),
      })}
    >
      {error && <Banner tone="danger">{error}</Banner>}
      <DialogActions>
        <Button pending={pending} onClick={() => onAnswer(false)}>
          {t("standing")}
        </Button>
        {isAmount && (
          <Button variant="primary" pending={pending} onClick={() => onAnswer(true)}>
            {t("thisMonth")}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
