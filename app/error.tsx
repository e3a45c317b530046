"use client";

import { useTranslations } from "next-intl";
import { PublicLayout } from "@/components/shell/public-layout";
import { Button } from "@/components/ui/button";

export default function Failed() {
  const t = useTranslations("common");
  return (
    <PublicLayout title={t("failed.title")} description={t("failed.text")}>
      <Button variant="primary" className="justify-self-center" onClick={() => location.reload()}>
        {t("retry")}
      </Button>
    </PublicLayout>
  );
}
