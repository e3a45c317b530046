"use client";

import { useTranslations } from "next-intl";
import { StaleBanner } from "@/components/shell/stale-banner";
import { Columns } from "@/components/ui/columns";
import { useLiveQuery } from "@/lib/client/use-live-query";
import type { AccessView } from "@/lib/services/access/get-access";
import { ApiTokensCard } from "./api-tokens-card";
import { ChangeList } from "./change-list";
import { MembersCard } from "./members-card";

interface Props {
  url: string;
  publicUrl: string;
  userId: string;
  isDemo: boolean;
}

const POLL_MS = 5_000;

export function AccessPanels({ url, publicUrl, userId, isDemo }: Props) {
  const t = useTranslations("changes");
  const query = useLiveQuery<AccessView>(`${url}/access`, POLL_MS);
  if (!query.data) return null;
  const { members, invitations, apiTokens, changes } = query.data;
  return (
    <>
      <StaleBanner queries={[query]} />
      <Columns aside={<ChangeList title={t("all")} changes={changes} />}>
        {!isDemo && <MembersCard {...{ url, userId, members, invitations }} />}
        <ApiTokensCard {...{ url, publicUrl, apiTokens }} />
      </Columns>
    </>
  );
}
