import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { useFormat } from "@/lib/i18n/use-format";
import type { UsageReport } from "@/lib/contracts/schemas/usage";
import { explainedAs } from "./explained-code";
import { FigureLink } from "./figure-link";
import { failuresUrl, sliceOf } from "./links";
import { useShortList } from "./use-short-list";

export function CodesCard({ accountId, report }: { accountId: string; report: UsageReport }) {
  const { errorCodes, filter } = report;
  const slice = { ...sliceOf(report), endpoint: undefined };
  const t = useTranslations();
  const format = useFormat();
  const { items, toggle } = useShortList(errorCodes, 4);
  return (
    <Card
      id="errors"
      title={t("usage.codes.title")}
      description={filter.endpoint && t("usage.filter.allEndpoints")}
    >
      <ul className="grid gap-x-12 gap-y-4 text-[0.8125rem] lg:grid-cols-2">
        {items.map(({ code, kind, count }) => (
          <li key={code}>
            <p className="flex items-start gap-2">
              <span className="flex min-w-0 flex-wrap items-center gap-x-2">
                <code className="min-w-0 font-medium wrap-anywhere">{code}</code>
                <Badge tone={kind === "error" ? "danger" : "warn"}>
                  {t(`usage.codes.${kind}`)}
                </Badge>
              </span>
              <FigureLink
                href={failuresUrl(accountId, { ...slice, code })}
                aria-label={`${code}: ${format.count(count)}`}
                className="ml-auto font-medium tabular-nums"
              >
                {format.count(count)}
              </FigureLink>
            </p>
            <p className="text-muted mt-1 sm:pr-12">{t(`remedies.${explainedAs(code)}`)}</p>
          </li>
        ))}
      </ul>
      {toggle}
    </Card>
  );
}
