import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { pageUrl } from "@/lib/contracts/pages";
import type { UsageReport } from "@/lib/contracts/schemas/usage";

/** True until something other than a key check has gone through. */
export const awaitsFirstCall = ({ firstDay, filter, days, endpoints }: UsageReport): boolean =>
  firstDay === null ||
  (!filter.integration &&
    !filter.endpoint &&
    !filter.month &&
    days.some(({ date }) => date === firstDay) &&
    endpoints.every(({ endpoint }) => endpoint === "key-check"));

interface Props {
  accountId: string;
  gatewayUrl: string;
  hasKey: boolean;
}

export function FirstCall({ accountId, gatewayUrl, hasKey }: Props) {
  const t = useTranslations("usage.first");
  return (
    <Card title={t(hasKey ? "title" : "noKey")} description={t(hasKey ? "body" : "noKeyBody")}>
      <CodeBlock code={`curl -H "X-Api-Key: ${t("token")}" ${gatewayUrl}/postnumre/8000`} />
      <ButtonLink
        className="mt-4"
        variant={hasKey ? "secondary" : "primary"}
        href={pageUrl("keys", accountId)}
      >
        {t(hasKey ? "getToken" : "connect")}
      </ButtonLink>
    </Card>
  );
}
