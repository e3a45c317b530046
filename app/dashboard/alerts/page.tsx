import { getLocale } from "next-intl/server";
import { AlertPanels } from "@/components/alerts/alert-panels";
import { Shell } from "@/components/shell/shell";
import { Prefetched, answered } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getAlerts, markAlertsSeen } from "@/lib/services/alerts/get-alerts";

export const generateMetadata = pageTitle(({ common }) => common.nav.alerts);

export default async function Alerts({ searchParams }: { searchParams: SearchParams }) {
  const context = await accountPage("alerts", searchParams);
  const { runtime, account, user } = context;
  await markAlertsSeen(runtime, account.id, user.id);
  const alerts = await getAlerts(runtime, account, await getLocale());
  return (
    <Shell context={context} messages={["alerts"]}>
      <Prefetched answers={[answered(api.getAlerts(account), alerts)]}>
        <AlertPanels accountId={account.id} seenMs={account.alertsSeenAt?.getTime() ?? 0} />
      </Prefetched>
    </Shell>
  );
}
