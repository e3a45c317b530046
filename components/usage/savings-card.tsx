import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Row, Rows } from "@/components/ui/rows";
import { Stat } from "@/components/ui/stat";
import type { SavingsReport, UsageReport } from "@/lib/contracts/schemas/usage";
import { microsOfText } from "@/lib/core/billing/money";
import { useFormat } from "@/lib/i18n/use-format";
import { useShortList } from "./use-short-list";

/** Shown only when there is something to say. */
export function SavingsCard({
  savings: { cache, rescued, findings },
  report,
}: {
  savings: SavingsReport;
  report: UsageReport;
}) {
  const t = useTranslations("savings");
  const format = useFormat();
  const { items, toggle } = useShortList(findings, 4);
  if (report.filter.endpoint || cache.count + rescued + findings.length === 0) return null;
  const kroner = (dkk: string) => format.kroner(microsOfText(dkk));
  return (
    <div className="grid gap-4 lg:grid-cols-[2fr_3fr]">
      <Card title={t("title")} className="only:col-span-full">
        <div className="grid grid-cols-2 gap-4">
          <Stat
            label={t("calls")}
            value={format.count(cache.count)}
            hint={t("share", {
              share: format.percent(cache.count / Math.max(1, cache.count + report.total.calls)),
            })}
          />
          <Stat
            label={t("kroner")}
            value={kroner(cache.dkk)}
            hint={t(Number(cache.dkk) > 0 ? "estimate" : "free")}
          />
          {rescued > 0 && (
            <Stat label={t("rescued")} value={format.count(rescued)} hint={t("rescuedHint")} />
          )}
        </div>
      </Card>
      {findings.length > 0 && (
        <Card title={t("findings")}>
          <Rows>
            {items.map(({ habit, integrationId, name, count, dkk }) => (
              <Row
                key={habit + integrationId}
                title={
                  <>
                    <span className="font-medium">{t(`habits.${habit}.title`, { name })}</span>
                    <Badge tone="warn">
                      {t(habit === "retry_after_stop" ? "retries" : "atStake", { count })}
                      {Number(dkk) > 0 && ` · ${kroner(dkk)}`}
                    </Badge>
                  </>
                }
                detail={t(`habits.${habit}.fix`)}
              />
            ))}
          </Rows>
          {toggle}
        </Card>
      )}
    </div>
  );
}
