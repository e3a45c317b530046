import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { useChange } from "@/lib/client/use-change";

/** "Check again", which asks the provider about the account's keys. */
export function useRecheck(accountId: string) {
  const t = useTranslations("status.actions");
  const check = useChange({ method: "POST", url: `/api/accounts/${accountId}/key-check` });
  return {
    button: (
      <Button size="sm" pending={check.isPending} onClick={() => check.mutate({})}>
        {t("check")}
      </Button>
    ),
    isDone: check.isSuccess,
    problem: check.problem.message,
  };
}
