import { BillingView } from "@/components/billing/billing-view";
import { forecastUrl, positionUrl, trafficUrl } from "@/components/planning/urls";
import { Shell } from "@/components/shell/shell";
import { statusUrl } from "@/components/usage/filter";
import { Prefetched } from "@/lib/client/prefetched";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getBudget } from "@/lib/services/budget/get-budget";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { getPosition } from "@/lib/services/planning/get-position";
import { getTraffic } from "@/lib/services/planning/get-traffic";
import { getStatus } from "@/lib/services/status/get-status";

export const generateMetadata = pageTitle(({ common }) => common.nav.billing);

export default async function Billing({ searchParams }: { searchParams: SearchParams }) {
  const session = await accountPage("/dashboard/billing", searchParams);
  const { runtime, account } = session;
  const position = await getPosition(runtime, account.id);
  const answers = {
    [positionUrl(account.id)]: position,
    [forecastUrl(account.id)]: await getForecast(runtime, account.id),
    [trafficUrl(account.id, position.month)]: await getTraffic(runtime, account.id),
    [statusUrl(account.id)]: await getStatus(runtime, account.id),
    [`/api/accounts/${account.id}/budget`]: await getBudget(runtime, account.id),
  };
  return (
    <Shell
      session={session}
      messages={["billing", "changes", "meter", "status", "forecast", "planning"]}
    >
      <Prefetched answers={answers}>
        <BillingView accountId={account.id} />
      </Prefetched>
    </Shell>
  );
}
