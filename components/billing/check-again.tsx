import { useTranslations } from "next-intl";
import { ChangeButton } from "@/components/change/change-button";
import { api } from "@/lib/contracts/api";

export function CheckAgain({ accountId }: { accountId: string }) {
  const t = useTranslations("billing.check");
  return (
    <ChangeButton
      request={api.checkKey({ id: accountId })}
      label={t("action")}
      title={t("title")}
      description={t("about")}
    />
  );
}
