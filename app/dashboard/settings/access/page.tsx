import { AccessPanels } from "@/components/access/access-panels";
import { SettingsHeader } from "@/components/settings/settings-header";
import { Shell } from "@/components/shell/shell";
import { Prefetched } from "@/lib/client/prefetched";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getAccess } from "@/lib/services/access/get-access";

export const generateMetadata = pageTitle(({ settings }) => settings.parts.access);

export default async function Access({ searchParams }: { searchParams: SearchParams }) {
  const session = await accountPage("/dashboard/settings/access", searchParams);
  const { runtime, account, user } = session;
  const url = `/api/accounts/${account.id}`;
  return (
    <Shell session={session} messages={["access", "changes"]}>
      <SettingsHeader accountId={account.id} current="access" />
      <Prefetched answers={{ [`${url}/access`]: await getAccess(runtime, account.id) }}>
        <AccessPanels
          url={url}
          publicUrl={runtime.config.publicUrl}
          userId={user.id}
          isDemo={account.isDemo}
        />
      </Prefetched>
    </Shell>
  );
}
