import { getTranslations } from "next-intl/server";
import { PublicLayout } from "@/components/shell/public-layout";
import { ButtonLink } from "@/components/ui/button";

export default async function NotFound() {
  const t = await getTranslations("common.notFound");
  return (
    <PublicLayout title={t("title")} description={t("text")}>
      <ButtonLink href="/" variant="primary" className="justify-self-center">
        {t("home")}
      </ButtonLink>
    </PublicLayout>
  );
}
