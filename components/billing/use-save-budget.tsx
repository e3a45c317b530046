import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { api } from "@/lib/client/api";
import { useChange } from "@/lib/client/use-change";
import type { BudgetInput } from "@/lib/services/budget/budget-input";
import type { BudgetPreview } from "@/lib/services/budget/preview-budget";

/** Saves a budget, but asks first if it would refuse some app's very next call. */
export function useSaveBudget(url: string, onSaved?: () => void) {
  const t = useTranslations("billing.warning");
  const saving = useChange({ method: "PUT", url, onDone: onSaved });
  const preview = useMutation({
    mutationFn: (budget: BudgetInput) => api<BudgetPreview>("POST", `${url}/preview`, budget),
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
