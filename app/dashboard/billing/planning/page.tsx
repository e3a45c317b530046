import { planningAnswers } from "@/app/dashboard/billing/planning-answers";
import { PlanningView } from "@/components/planning/planning-view";
import { Shell } from "@/components/shell/shell";
import { Prefetched } from "@/lib/client/prefetched";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";

export const generateMetadata = pageTitle(({ planning }) => planning.page);

export default async function Planning({ searchParams }: { searchParams: SearchParams }) {
  const context = await accountPage("planning", searchParams);
  const { runtime, account } = context;
  return (
    <Shell context={context} messages={["planning"]}>
      <Prefetched answers={await planningAnswers(runtime, account)}>
        <PlanningView accountId={account.id} />
      </Prefetched>
    </Shell>
  );
}
