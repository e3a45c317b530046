import { BillingView } from "@/components/billing/billing-view";
import { Shell } from "@/components/shell/shell";
import { Prefetched, answered } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getBudget } from "@/lib/services/budget/get-budget";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { getPosition } from "@/lib/services/planning/get-position";
import { getTraffic } from "@/lib/services/planning/get-traffic";
import { getStatus } from "@/lib/services/status/get-status";

export const generateMetadata = pageTitle(({ common }) => common.nav.billing);

export default async function Billing({ searchParams }: { searchParams: SearchParams }) {
  const session = await accountPage("billing", searchParams);
  const { runtime, account } = session;
  const position = await getPosition(runtime, account.id);
  const answers = [
    answered(api.getPosition(account), position),
    answered(api.getForecast(account), await getForecast(runtime, account.id)),
    answered(
      api.getTraffic(account, { month: position.month }),
      await getTraffic(runtime, account.id),
    ),
    answered(api.getStatus(account), await getStatus(runtime, account.id)),
    answered(api.getBudget(account), await getBudget(runtime, account.id)),
  ];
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
