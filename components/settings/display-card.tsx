import { useTranslations } from "next-intl";
import { LanguagePicker } from "@/components/shell/language-picker";
import { ThemePicker } from "@/components/shell/theme-picker";
import { Card } from "@/components/ui/card";

export function DisplayCard() {
  const t = useTranslations();
  return (
    <Card title={t("settings.display.title")} description={t("settings.display.text")}>
      <div className="grid grid-cols-[1fr_auto] items-center gap-3">
        <span className="font-medium">{t("common.language")}</span>
        <LanguagePicker signedIn />
        <span className="font-medium">{t("common.theme.label")}</span>
        <ThemePicker />
      </div>
    </Card>
  );
}
