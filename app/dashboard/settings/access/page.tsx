import { AccessPanels } from "@/components/access/access-panels";
import { SettingsHeader } from "@/components/settings/settings-header";
import { Shell } from "@/components/shell/shell";
import { Prefetched, answered } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getAccess } from "@/lib/services/access/get-access";

export const generateMetadata = pageTitle(({ settings }) => settings.parts.access);

export default async function Access({ searchParams }: { searchParams: SearchParams }) {
  const context = await accountPage("access", searchParams);
  const { runtime, account, user } = context;
  return (
    <Shell context={context} messages={["access", "changes"]}>
      <SettingsHeader accountId={account.id} current="access" />
      <Prefetched
        answers={[answered(api.getAccess(account), await getAccess(runtime, account.id))]}
      >
        <AccessPanels
          accountId={account.id}
          publicUrl={runtime.config.publicUrl}
          userId={user.id}
          isDemo={account.isDemo}
        />
      </Prefetched>
    </Shell>
  );
}
