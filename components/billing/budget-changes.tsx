import { useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { useWording } from "@/components/usage/use-wording";
import { useFormat } from "@/lib/i18n/use-format";
import type { BudgetChange } from "@/lib/services/budget/budget-view";
import { useBudgetName } from "./use-budget-name";

export function BudgetChanges({ changes }: { changes: BudgetChange[] }) {
  const t = useTranslations("billing.changes");
  const format = useFormat();
  const nameOf = useBudgetName();
  const { kroner } = useWording();

  function textOf({ kind, detail }: BudgetChange): string {
    if (kind === "budget_set") return t(kind, { budget: nameOf(detail) });
    if (kind === "cap_raised")
      return t(kind, { amount: kroner(detail.capDkk), month: format.month(detail.month) });
    return t(kind, { from: kroner(detail.fromDkk), to: kroner(detail.toDkk) });
  }

  return (
    <Card title={t("title")} description={changes.length === 0 && t("none")}>
      {changes.length > 0 && (
        <ol className="divide-y">
          {changes.map((change) => (
            <li key={change.id} className="py-2.5 first:pt-0 last:pb-0">
              <p>{textOf(change)}</p>
              <p className="text-muted text-[0.8125rem] wrap-anywhere">
                {change.by} · {format.dateTime(Date.parse(change.at))}
              </p>
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
