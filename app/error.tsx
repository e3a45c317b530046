"use client";

import { useTranslations } from "next-intl";
import { Doorway } from "@/components/shell/doorway";
import { Button } from "@/components/ui/button";

export default function Failed() {
  const t = useTranslations("common");
  return (
    <Doorway title={t("failed.title")} description={t("failed.text")}>
      <Button variant="primary" className="justify-self-center" onClick={() => location.reload()}>
        {t("retry")}
      </Button>
    </Doorway>
  );
}
