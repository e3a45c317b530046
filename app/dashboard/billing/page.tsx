import { BillingView } from "@/components/billing/billing-view";
import { Shell } from "@/components/shell/shell";
import { statusUrl } from "@/components/usage/filter";
import { Prefetched } from "@/lib/client/prefetched";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getBudget } from "@/lib/services/budget/get-budget";
import { getStatus } from "@/lib/services/status/get-status";

export const generateMetadata = pageTitle(({ common }) => common.nav.billing);

export default async function Billing({ searchParams }: { searchParams: SearchParams }) {
  const session = await accountPage("/dashboard/billing", searchParams);
  const { runtime, account } = session;
  const answers = {
    [statusUrl(account.id)]: await getStatus(runtime, account.id),
    [`/api/accounts/${account.id}/budget`]: await getBudget(runtime, account.id),
  };
  return (
    <Shell session={session} messages={["billing", "meter"]}>
      <Prefetched answers={answers}>
        <BillingView accountId={account.id} />
      </Prefetched>
    </Shell>
  );
}
