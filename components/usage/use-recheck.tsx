import { useTranslations } from "next-intl";
import { useEffect } from "react";
import { Button } from "@/components/ui/button";
import { useChange } from "@/lib/client/use-change";
import { api } from "@/lib/contracts/api";

/** How long a check counts as made just now. */
const JUST_NOW_MS = 30_000;

/** "Check again", which asks the provider about the account's keys. */
export function useRecheck(accountId: string) {
  const t = useTranslations("status.actions");
  const check = useChange(api.checkKey({ id: accountId }));
  const { isSuccess, reset } = check;
  useEffect(() => {
    if (!isSuccess) return;
    const timer = setTimeout(reset, JUST_NOW_MS);
    return () => clearTimeout(timer);
  }, [isSuccess, reset]);

  return {
    button: (
      <Button size="sm" pending={check.isPending} onClick={() => check.mutate({})}>
        {t("check")}
      </Button>
    ),
    isDone: isSuccess,
    problem: check.problem.message,
  };
}
