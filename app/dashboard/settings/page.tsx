import { getTranslations } from "next-intl/server";
import { MayChange } from "@/components/change/may-change";
import { NameForm } from "@/components/settings/name-form";
import { PasswordForm } from "@/components/settings/password-form";
import { SettingsHeader } from "@/components/settings/settings-header";
import { TermsForm } from "@/components/settings/terms-form";
import { LanguagePicker } from "@/components/shell/language-picker";
import { Shell } from "@/components/shell/shell";
import { ThemePicker } from "@/components/shell/theme-picker";
import { Card } from "@/components/ui/card";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getTerms } from "@/lib/services/accounts/get-terms";

export const generateMetadata = pageTitle(({ common }) => common.nav.settings);

export default async function Settings({ searchParams }: { searchParams: SearchParams }) {
  const session = await accountPage("/dashboard/settings", searchParams);
  const { runtime, account, user } = session;
  const t = await getTranslations();
  return (
    <Shell session={session} messages={["settings"]}>
      <SettingsHeader accountId={account.id} current="general" />
      <div className="grid grid-cols-1 items-start gap-4 sm:gap-6 lg:grid-cols-[3fr_2fr]">
        <div className="grid grid-cols-1 gap-4 sm:gap-6">
          <NameForm account={account} />
          <TermsForm accountId={account.id} initial={await getTerms(runtime, account.id)} />
        </div>
        <div className="grid grid-cols-1 gap-4 sm:gap-6">
          <Card title={t("settings.display.title")} description={t("settings.display.text")}>
            <div className="grid grid-cols-[1fr_auto] items-center gap-3">
              <span className="font-medium">{t("common.language")}</span>
              <LanguagePicker signedIn />
              <span className="font-medium">{t("common.theme.label")}</span>
              <ThemePicker />
            </div>
          </Card>
          <MayChange value>
            <PasswordForm email={user.email} />
          </MayChange>
        </div>
      </div>
    </Shell>
  );
}
