import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { send } from "@/lib/client/api";
import { useChange } from "@/lib/client/use-change";
import { api } from "@/lib/contracts/api";
import type { BudgetInput } from "@/lib/contracts/schemas/budget";

/** Saves a budget, but asks first if it would refuse some app's very next call. */
export function useSaveBudget(accountId: string, onSaved?: () => void) {
  const t = useTranslations("billing.warning");
  const saving = useChange(api.setBudget({ id: accountId }), { onDone: onSaved });
  const preview = useMutation({
    mutationFn: (budget: BudgetInput) => send(api.previewBudget({ id: accountId }), budget),
    onMutate: () => saving.reset(),
    onSuccess: ({ stops }, budget) => stops.length === 0 && saving.mutate(budget),
  });
  const stops = preview.data?.stops ?? [];
  const names = stops.map(({ name, channel }) => (channel === "mcp" ? `${name} (MCP)` : name));

  return {
    save: preview.mutate,
    state: {
      error: preview.error ?? saving.error,
      isPending: preview.isPending || saving.isPending,
      isSuccess: saving.isSuccess,
      reset: saving.reset,
    },
    warning: (
      <ConfirmDialog
        danger
        open={stops.length > 0 && !saving.isSuccess}
        onOpenChange={preview.reset}
        title={t("title")}
        description={t("about", { names: names.join(", ") })}
        confirmLabel={t("confirm")}
        pending={saving.isPending}
        error={saving.problem.message}
        onConfirm={() =>
          preview.variables && saving.mutate(preview.variables, { onSuccess: preview.reset })
        }
      />
    ),
  };
}
