import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { useChange } from "@/lib/client/use-change";
import { api } from "@/lib/contracts/api";

/** "Check again", which asks the provider about the account's keys. */
export function useRecheck(accountId: string) {
  const t = useTranslations("status.actions");
  const check = useChange(api.checkKey({ id: accountId }));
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
