import { getTranslations } from "next-intl/server";
import { Doorway } from "@/components/shell/doorway";
import { ButtonLink } from "@/components/ui/button";

export default async function NotFound() {
  const t = await getTranslations("common.notFound");
  return (
    <Doorway title={t("title")} description={t("text")}>
      <ButtonLink href="/" variant="primary" className="justify-self-center">
        {t("home")}
      </ButtonLink>
    </Doorway>
  );
}
