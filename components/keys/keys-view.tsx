"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { useFirstCap } from "@/components/billing/first-cap";
import { ChangeButton } from "@/components/change/change-button";
import { ChangeForm } from "@/components/change/change-form";
import { StaleBanner } from "@/components/shell/stale-banner";
import { Card } from "@/components/ui/card";
import { Columns } from "@/components/ui/columns";
import { PageHeader } from "@/components/ui/page-header";
import { KeysDisagreeBanner } from "@/components/usage/finding-banner";
import type { WordedProblem } from "@/lib/client/api";
import { useCanceller } from "@/lib/client/use-canceller";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import { KeyField, NameField } from "./fields";
import { IntegrationCard } from "./integration-card";
import { Snippets } from "./snippets";
import { TokenDialog, type NewToken } from "./token-dialog";

interface Props {
  accountId: string;
  isDemo: boolean;
  gatewayUrl: string;
}

export function KeysView({ accountId, isDemo, gatewayUrl }: Props) {
  const t = useTranslations();
  const query = useLiveQuery(api.getIntegrations({ id: accountId }));
  const statusQuery = useLiveQuery(api.getStatus({ id: accountId }));
  const firstCap = useFirstCap(accountId);
  const canceller = useCanceller();
  const [issued, setIssued] = useState<NewToken>();
  const integrations = query.data?.integrations ?? [];
  const status = statusQuery.data;
  if (!status) return null;

  function closeToken() {
    setIssued(undefined);
    firstCap.askIfDue();
  }

  const adding = {
    request: api.addIntegration({ id: accountId }),
    toBody: ({ name = "", providerKey }: Record<string, string>) => ({ name, providerKey }),
    canceller,
    onDone: setIssued,
    submitLabel: t("keys.add.submit"),
  };
  const fields = (problem: WordedProblem) => (
    <>
      <NameField problem={problem} />
      <KeyField {...{ accountId, problem, isDemo }} />
    </>
  );

  return (
    <>
      <PageHeader
        title={t("common.nav.keys")}
        description={t("keys.about")}
        actions={
          integrations.length > 0 && (
            <ChangeButton
              {...adding}
              label={t("keys.add.title")}
              title={t("keys.add.title")}
              look={{ variant: "primary" }}
            >
              {fields}
            </ChangeButton>
          )
        }
      />
      <StaleBanner queries={[query, statusQuery]} />
      <KeysDisagreeBanner {...{ accountId, status }} />
      {integrations.length === 0 ? (
        <Card title={t("keys.add.first")} description={t("keys.add.about")} className="max-w-xl">
          <ChangeForm {...adding}>{fields}</ChangeForm>
        </Card>
      ) : (
        <Columns
          aside={
            <Card title={t("keys.connect.title")} description={t("keys.connect.about")}>
              <Snippets gatewayUrl={gatewayUrl} token={t("keys.connect.placeholder")} />
            </Card>
          }
        >
          {integrations.map((integration) => (
            <IntegrationCard
              key={integration.id}
              {...{ accountId, integration, status, isDemo }}
              onNewKey={firstCap.askIfDue}
              onToken={setIssued}
            />
          ))}
        </Columns>
      )}
      <TokenDialog issued={issued} gatewayUrl={gatewayUrl} onClose={closeToken} />
      {firstCap.dialog}
    </>
  );
}
