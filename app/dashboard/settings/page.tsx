import { MayChange } from "@/components/change/may-change";
import { DisplayCard } from "@/components/settings/display-card";
import { NameForm } from "@/components/settings/name-form";
import { PasswordForm } from "@/components/settings/password-form";
import { SettingsHeader } from "@/components/settings/settings-header";
import { TermsForm } from "@/components/settings/terms-form";
import { Shell } from "@/components/shell/shell";
import { Columns } from "@/components/ui/columns";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getTerms } from "@/lib/services/accounts/get-terms";

export const generateMetadata = pageTitle(({ common }) => common.nav.settings);

export default async function Settings({ searchParams }: { searchParams: SearchParams }) {
  const session = await accountPage("settings", searchParams);
  const { runtime, account, user } = session;

  return (
    <Shell session={session} messages={["settings"]}>
      <SettingsHeader accountId={account.id} current="general" />
      <Columns
        aside={
          <>
            <DisplayCard />
            <MayChange value>
              <PasswordForm email={user.email} />
            </MayChange>
          </>
        }
      >
        <NameForm account={account} />
        <TermsForm accountId={account.id} initial={await getTerms(runtime, account.id)} />
      </Columns>
    </Shell>
  );
}
