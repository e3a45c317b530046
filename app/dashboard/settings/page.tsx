import { LeavingCards } from "@/components/settings/leaving-cards";
import { NameForm } from "@/components/settings/name-form";
import { SettingsHeader } from "@/components/settings/settings-header";
import { TermsForm } from "@/components/settings/terms-form";
import { Shell } from "@/components/shell/shell";
import { Columns } from "@/components/ui/columns";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getTerms } from "@/lib/services/accounts/get-terms";

export const generateMetadata = pageTitle(({ common }) => common.nav.settings);

export default async function Settings({ searchParams }: { searchParams: SearchParams }) {
  const context = await accountPage("settings", searchParams);
  const { runtime, account } = context;

  return (
    <Shell context={context} messages={["settings", "leaving"]}>
      <SettingsHeader accountId={account.id} current="general" />
      <Columns
        aside={
          <>
            <NameForm account={account} />
            {account.role === "owner" && <LeavingCards account={account} />}
          </>
        }
      >
        <TermsForm accountId={account.id} initial={await getTerms(runtime, account.id)} />
      </Columns>
    </Shell>
  );
}
