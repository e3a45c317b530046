import { useTranslations } from "next-intl";
import { ChangeButton } from "@/components/change/change-button";

export function CheckAgain({ url }: { url: string }) {
  const t = useTranslations("billing.check");
  return (
    <ChangeButton
      method="POST"
      url={`${url}/key-check`}
      label={t("action")}
      title={t("title")}
      description={t("about")}
    />
  );
}
