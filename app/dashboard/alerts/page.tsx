import { getLocale } from "next-intl/server";
import { AlertPanels } from "@/components/alerts/alert-panels";
import { Shell } from "@/components/shell/shell";
import { Prefetched } from "@/lib/client/prefetched";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getAlerts } from "@/lib/services/alerts/get-alerts";

export const generateMetadata = pageTitle(({ common }) => common.nav.alerts);

export default async function Alerts({ searchParams }: { searchParams: SearchParams }) {
  const session = await accountPage("/dashboard/alerts", searchParams);
  const { runtime, account, user } = session;
  const url = `/api/accounts/${account.id}`;
  await runtime.store.members.markAlertsSeen(account.id, user.id, new Date(runtime.clock()));
  return (
    <Shell session={session} messages={["alerts"]}>
      <Prefetched
        answers={{ [`${url}/alerts`]: await getAlerts(runtime, account, await getLocale()) }}
      >
        <AlertPanels url={url} seenMs={account.alertsSeenAt?.getTime() ?? 0} />
      </Prefetched>
    </Shell>
  );
}
