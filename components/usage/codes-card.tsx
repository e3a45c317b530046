import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { useFormat } from "@/lib/i18n/use-format";
import type { UsageReport } from "@/lib/contracts/schemas/usage";
import { explainedAs } from "./explained-code";
import { useShortList } from "./use-short-list";

export function CodesCard({ report: { errorCodes, filter } }: { report: UsageReport }) {
  const t = useTranslations();
  const format = useFormat();
  const { items, toggle } = useShortList(errorCodes, 4);
  return (
    <Card
      id="errors"
      title={t("usage.codes.title")}
      description={filter.endpoint && t("usage.filter.allEndpoints")}
    >
      {errorCodes.length === 0 && <p className="text-muted">{t("usage.codes.empty")}</p>}
      <ul className="divide-y text-[0.8125rem]">
        {items.map(({ code, kind, count }) => (
          <li key={code} className="py-2.5 first:pt-0 last:pb-0">
            <p className="flex items-center gap-2">
              <code className="truncate font-medium">{code}</code>
              <Badge tone={kind === "error" ? "danger" : "warn"}>{t(`usage.codes.${kind}`)}</Badge>
              <span className="ml-auto font-medium tabular-nums">{format.count(count)}</span>
            </p>
            <p className="text-muted mt-1 sm:pr-12">{t(`remedies.${explainedAs(code)}`)}</p>
          </li>
        ))}
      </ul>
      {toggle}
    </Card>
  );
}
