import { useTranslations } from "next-intl";
import { ChangeButton, QUIET } from "@/components/change/change-button";
import { Badge } from "@/components/ui/badge";
import { Banner } from "@/components/ui/banner";
import { api, type Ids } from "@/lib/contracts/api";
import type { CountedIntegration } from "@/lib/contracts/schemas/keys";
import type { AccountStatus } from "@/lib/contracts/schemas/status";

interface Props {
  ids: Ids<"purgeCache">;
  integration: CountedIntegration;
  status: AccountStatus;
}

/** How the gateway treats an integration. */
export function Options({ ids, integration, status }: Props) {
  const t = useTranslations("keys.options");
  const { name, cache, batch, monthlyLimit, callsThisMonth } = integration;
  const share = status.shares.find(({ integrationId }) => integrationId === integration.id);
  return (
    <>
      {monthlyLimit !== null && callsThisMonth >= monthlyLimit && (
        <Banner tone="danger" className="mb-4">
          {t("reached")}
        </Banner>
      )}
      {share?.stopped && (
        <Banner tone="danger" className="mb-4">
          {t("shareReached", { percent: share.percent })}
        </Banner>
      )}
      <div className="-mt-2 mb-2 flex min-h-8 flex-wrap items-center gap-2">
        {batch && <Badge tone="info">{t("batchOn")}</Badge>}
        {share && <Badge tone="info">{t("shareOn", { percent: share.percent })}</Badge>}
        <Badge>{t(cache ? "cacheOn" : "cacheOff")}</Badge>
        {cache && (
          <ChangeButton
            request={api.purgeCache(ids)}
            look={QUIET}
            label={t("purge")}
            title={t("purgeTitle", { name })}
            description={t("purgeAbout")}
          />
        )}
      </div>
    </>
  );
}
