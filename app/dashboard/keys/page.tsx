import { KeysView } from "@/components/keys/keys-view";
import { Shell } from "@/components/shell/shell";
import { Prefetched, answered } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getIntegrations } from "@/lib/services/keys/get-integrations";
import { getStatus } from "@/lib/services/status/get-status";

export const generateMetadata = pageTitle(({ common }) => common.nav.keys);

export default async function Keys({ searchParams }: { searchParams: SearchParams }) {
  const context = await accountPage("keys", searchParams);
  const { runtime, account } = context;
  const { gatewayUrl, providerUrl } = runtime.config;
  const answers = [
    answered(api.getIntegrations(account), await getIntegrations(runtime, account.id)),
    answered(api.getStatus(account), await getStatus(runtime, account.id)),
  ];
  return (
    <Shell
      context={context}
      messages={["keys", "connect", "remedies", "billing", "meter", "modes", "status"]}
    >
      <Prefetched answers={answers}>
        <KeysView
          accountId={account.id}
          isDemo={account.isDemo}
          addresses={{ gatewayUrl, providerUrl }}
        />
      </Prefetched>
    </Shell>
  );
}
