"use client";

import { useTranslations } from "next-intl";
import { StaleBanner } from "@/components/shell/stale-banner";
import { Columns } from "@/components/ui/columns";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import { ApiTokensCard } from "./api-tokens-card";
import { ChangeList } from "./change-list";
import { MembersCard } from "./members-card";

interface Props {
  accountId: string;
  publicUrl: string;
  userId: string;
  isDemo: boolean;
}

const POLL_MS = 5_000;

export function AccessPanels({ accountId, publicUrl, userId, isDemo }: Props) {
  const t = useTranslations("changes");
  const query = useLiveQuery(api.getAccess({ id: accountId }), POLL_MS);
  if (!query.data) return null;
  const { members, invitations, apiTokens, changes } = query.data;
  return (
    <>
      <StaleBanner queries={[query]} />
      <Columns aside={<ChangeList title={t("all")} changes={changes} />}>
        {!isDemo && <MembersCard {...{ accountId, userId, members, invitations }} />}
        <ApiTokensCard {...{ accountId, publicUrl, apiTokens }} />
      </Columns>
    </>
  );
}
