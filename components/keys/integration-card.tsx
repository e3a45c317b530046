import { useTranslations } from "next-intl";
import { ChangeButton, RemoveButton } from "@/components/change/change-button";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { useCanceller } from "@/lib/client/use-canceller";
import { api } from "@/lib/contracts/api";
import type { CountedIntegration } from "@/lib/contracts/schemas/keys";
import type { AccountStatus } from "@/lib/contracts/schemas/status";
import { EditButton } from "./edit-button";
import { KeyField } from "./fields";
import { KeyStateBanner } from "./key-state-banner";
import { Options } from "./options";
import { proposeLimit } from "./propose-limit";
import type { NewToken } from "./token-dialog";
import { TokenList } from "./token-list";
import { useLastUse } from "./use-last-use";

interface Props {
  accountId: string;
  integration: CountedIntegration;
  status: AccountStatus;
  isDemo: boolean;
  onNewKey: () => void;
  onToken: (token: NewToken) => void;
}

export function IntegrationCard({
  accountId,
  integration,
  status,
  isDemo,
  onNewKey,
  onToken,
}: Props) {
  const t = useTranslations("keys");
  const lastUse = useLastUse();
  const canceller = useCanceller();
  const { name, key, callsThisMonth, monthlyLimit } = integration;
  const ids = { id: accountId, integrationId: integration.id };
  const calls =
    monthlyLimit === null
      ? t("calls", { count: callsThisMonth })
      : t("callsOfLimit", { count: callsThisMonth, limit: monthlyLimit });

  const actions = (
    <>
      <EditButton {...{ ids, integration, status }} />
      <RemoveButton
        request={api.removeIntegration(ids)}
        label={t("remove.action")}
        title={t("remove.title", { name })}
        description={t("remove.about")}
      />
    </>
  );

  return (
    <Card
      aria-label={name}
      title={name}
      description={
        <>
          {calls}
          <span className="block">{lastUse(integration)}</span>
        </>
      }
      actions={actions}
    >
      {key && key.state !== "ok" && <KeyStateBanner ids={ids} state={key.state} />}
      <Options {...{ ids, integration, status }} />
      <div className="flex items-center gap-2 border-t py-3">
        <div className="flex min-w-0 grow flex-wrap items-baseline gap-x-2">
          <h3 className="font-medium">{t("fields.key")}</h3>
          <code className="text-muted text-[0.8125rem]">
            dawa_{key?.kind}_…{key?.lastFour}
          </code>
          {key?.kind === "test" && <Badge>{t("testKey")}</Badge>}
        </div>
        <ChangeButton
          request={api.replaceKey(ids)}
          toBody={({ providerKey }) => ({ providerKey })}
          label={t("replace.action")}
          title={t("replace.title", { name })}
          description={t("replace.about")}
          canceller={canceller}
          onDone={onNewKey}
        >
          {(problem) => <KeyField {...{ accountId, problem, isDemo }} />}
        </ChangeButton>
      </div>
      <details className="-mt-1.5 mb-3">
        <summary className="text-muted hover:text-ink w-fit rounded-xs text-[0.8125rem]">
          {t("device.title")}
        </summary>
        <p className="text-muted my-2 text-[0.8125rem]">{t("device.about")}</p>
        <CodeBlock code={`X-Device-Id: ${key?.deviceId}`} />
      </details>
      <TokenList
        ids={ids}
        integration={integration}
        proposedLimit={proposeLimit(integration, status)}
        onToken={onToken}
      />
    </Card>
  );
}
