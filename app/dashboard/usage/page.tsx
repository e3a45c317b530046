import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { Shell } from "@/components/shell/shell";
import { filterOf } from "@/components/usage/filter";
import { UsageView } from "@/components/usage/usage-view";
import { LIKELY_ZONE } from "@/lib/client/preferences";
import { Prefetched, answered } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import { monthOf } from "@/lib/core/periods";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { getReview } from "@/lib/services/review/get-review";
import { getStatus } from "@/lib/services/status/get-status";
import { getSavings } from "@/lib/services/usage/get-savings";
import { getUsage } from "@/lib/services/usage/get-usage";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("usage"))("title") };
}

export default async function UsagePage({ searchParams }: { searchParams: SearchParams }) {
  const context = await accountPage("usage", searchParams);
  const { runtime, account, query } = context;
  const thisMonth = monthOf(runtime.clock());
  const filter = filterOf(new URLSearchParams(query), thisMonth);
  const { month, integration } = filter;
  const zone = { timeZone: LIKELY_ZONE };
  const answers = [
    answered(api.getForecast(account), await getForecast(runtime, account.id)),
    answered(api.getStatus(account), await getStatus(runtime, account.id)),
    answered(api.getReview(account, zone), await getReview(runtime, account, zone.timeZone)),
    answered(api.getUsage(account, filter), await getUsage(runtime, account.id, filter)),
    answered(
      api.getSavings(account, { month, integration }),
      await getSavings(runtime, account.id, filter),
    ),
  ];
  if (month && month < thisMonth) {
    const closed = await getStatus(runtime, account.id, month);
    answers.push(answered(api.getStatus(account, { month }), closed));
  }

  return (
    <Shell
      context={context}
      messages={["usage", "status", "meter", "remedies", "forecast", "savings"]}
    >
      <Prefetched answers={answers}>
        <UsageView
          accountId={account.id}
          gatewayUrl={runtime.config.gatewayUrl}
          openedIn={thisMonth}
        />
      </Prefetched>
    </Shell>
  );
}
