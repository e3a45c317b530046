import { BillingView } from "@/components/billing/billing-view";
import { Shell } from "@/components/shell/shell";
import { StatementList } from "@/components/statement/statement-list";
import { Prefetched, answered } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getBudget } from "@/lib/services/budget/get-budget";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { listStatements } from "@/lib/services/statement/list-statements";
import { getStatus } from "@/lib/services/status/get-status";
import { planningAnswers } from "./planning-answers";

export const generateMetadata = pageTitle(({ common }) => common.nav.billing);

export default async function Billing({ searchParams }: { searchParams: SearchParams }) {
  const context = await accountPage("billing", searchParams);
  const { runtime, account } = context;
  const statements = await listStatements(runtime, account.id);
  const answers = [
    ...(await planningAnswers(runtime, account)),
    answered(api.getForecast(account), await getForecast(runtime, account.id)),
    answered(api.getStatus(account), await getStatus(runtime, account.id)),
    answered(api.getBudget(account), await getBudget(runtime, account.id)),
  ];
  return (
    <Shell
      context={context}
      messages={["billing", "changes", "meter", "status", "forecast", "planning"]}
    >
      <Prefetched answers={answers}>
        <BillingView accountId={account.id} />
      </Prefetched>
      <StatementList accountId={account.id} statements={statements} />
    </Shell>
  );
}
