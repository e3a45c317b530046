import { getLocale } from "next-intl/server";
import { ActivityView } from "@/components/activity/activity-view";
import { periodOf } from "@/components/activity/period";
import { FIRST_FAILURES, isWide, queriesOf } from "@/components/activity/requests";
import { Shell } from "@/components/shell/shell";
import { LIKELY_ZONE, ZONE_COOKIE } from "@/lib/client/preferences";
import { answered, Prefetched } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import { accountPage, currentPreference, type SearchParams } from "@/lib/http/page";
import { createFormat } from "@/lib/i18n/format";
import { pageTitle } from "@/lib/i18n/page-title";
import { getActivity } from "@/lib/services/activity/get-activity";
import { getFailures } from "@/lib/services/activity/get-failures";
import { listAppNames } from "@/lib/services/activity/list-app-names";

export const generateMetadata = pageTitle((messages) => messages.activity.title);

const ZONES = new Set([...Intl.supportedValuesOf("timeZone"), "UTC"]);

/** The zone that this browser had last time or, failing that, the one that most viewers are in. */
async function assumedZone(): Promise<string> {
  const remembered = (await currentPreference(ZONE_COOKIE)) ?? "";
  return ZONES.has(remembered) ? remembered : LIKELY_ZONE;
}

export default async function ActivityPage({ searchParams }: { searchParams: SearchParams }) {
  const context = await accountPage("activity", searchParams);
  const { runtime, account, query } = context;
  const [language, zone, nowMs] = [await getLocale(), await assumedZone(), runtime.clock()];
  const search = new URLSearchParams(query);
  const period = periodOf(search, createFormat(language, zone), nowMs);
  const { activity, failures } = queriesOf(search, period);

  // A wide period may have to wait or be refused, so the browser asks for it and the page need not wait.
  const answers = isWide(period)
    ? []
    : [
        answered(
          api.getActivity(account, activity),
          await getActivity(runtime, account.id, activity, { language, memberOf: account }),
        ),
        answered(
          api.getFailures(account, { ...failures, limit: String(FIRST_FAILURES) }),
          await getFailures(runtime, account.id, { ...failures, limit: FIRST_FAILURES }),
        ),
      ];

  return (
    <Shell context={context} messages={["activity", "remedies"]}>
      <Prefetched answers={answers}>
        <ActivityView
          accountId={account.id}
          apps={await listAppNames(runtime, account.id)}
          assumedZone={zone}
          openedMs={nowMs}
        />
      </Prefetched>
    </Shell>
  );
}
