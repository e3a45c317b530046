import { KeysView } from "@/components/keys/keys-view";
import { Shell } from "@/components/shell/shell";
import { Prefetched } from "@/lib/client/prefetched";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getIntegrations } from "@/lib/services/keys/get-integrations";

export const generateMetadata = pageTitle(({ common }) => common.nav.keys);

export default async function Keys({ searchParams }: { searchParams: SearchParams }) {
  const session = await accountPage("/dashboard/keys", searchParams);
  const { runtime, account } = session;
  const url = `/api/accounts/${account.id}/integrations`;
  return (
    <Shell session={session} messages={["keys"]}>
      <Prefetched answers={{ [url]: await getIntegrations(runtime, account.id) }}>
        <KeysView url={url} isDemo={account.isDemo} gatewayUrl={runtime.config.gatewayUrl} />
      </Prefetched>
    </Shell>
  );
}
