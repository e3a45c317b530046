import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { Badge } from "@/components/ui/badge";
import { Banner } from "@/components/ui/banner";
import { Card } from "@/components/ui/card";
import { Table, Td, Th } from "@/components/ui/table";
import type { AccountPosition } from "@/lib/contracts/schemas/planning";
import { advise, type Advice, type PlanOption } from "@/lib/core/planning/advice";
import { PLANS, type PlanName } from "@/lib/core/billing/plans";
import { useFormat } from "@/lib/i18n/use-format";
import { TrafficForm } from "./traffic-form";
import { useTraffic, type Traffic } from "./use-traffic";

export function PlanAdvice({
  accountId,
  position,
}: {
  accountId: string;
  position: AccountPosition;
}) {
  const t = useTranslations("planning.advice");
  const chosen = useTraffic(accountId, position);
  const { traffic } = chosen;
  const isWithheld = traffic?.own?.tooEarlyToAdvise;
  const advice = useMemo(
    () => (traffic && !isWithheld ? adviceOn(traffic) : undefined),
    [traffic, isWithheld],
  );
  return (
    <Card id="advice" title={t("title")} description={t("description")}>
      <div className="space-y-5">
        <TrafficForm {...chosen} position={position} />
        <hr />
        {isWithheld && <Banner title={t("tooEarly.title")}>{t("tooEarly.about")}</Banner>}
        {advice && traffic?.own?.rough && <Banner>{t("rough")}</Banner>}
        {advice && <Options advice={advice} own={position.book.terms.plan} />}
      </div>
    </Card>
  );
}

function adviceOn({ replay, own, factor, paceOn }: Traffic): Advice {
  const spikePeak = paceOn(replay.start.book.terms.plan)?.callsPerMinute ?? 0;
  const peakOf = (measured = 0) => Math.max(Math.round(measured * factor), spikePeak);
  return advise(replay, {
    account: peakOf(own?.peaks.account),
    integration: peakOf(own?.peaks.integration),
  });
}

function Options({ advice, own }: { advice: Advice; own: PlanName }) {
  const t = useTranslations("planning.advice");
  const plans = useTranslations("common.plans");
  const format = useFormat();
  const { best, options, monthlySavingMicros: saving, prepaySavingMicros } = advice;
  const verdict = best === own ? "keep" : saving > 0 ? "save" : "grow";

  function remark({ plan, ruledOut, peak }: PlanOption) {
    if (ruledOut === "minute_limit") return t("tooFast", { peak, limit: PLANS[plan].minuteLimit });
    if (ruledOut === "quota") return t("tooSmall");
    return plan === "enterprise" && own !== plan ? t("byAgreement") : undefined;
  }

  return (
    <div className="space-y-3">
      <p className="text-base font-semibold tracking-tight">
        {t(verdict, {
          plan: plans(best),
          own: plans(own),
          monthly: format.kroner(Math.abs(saving)),
          yearly: format.kroner(Math.abs(advice.yearlySavingMicros)),
        })}
      </p>
      <p className="text-muted">
        {t("basis", { count: advice.calls })}{" "}
        {advice.limited > 0 && t("limited", { count: advice.limited })}
      </p>
      <Table label={t("title")}>
        <thead>
          <tr>
            <Th>{t("plan")}</Th>
            <Th numeric>{t("bill")}</Th>
          </tr>
        </thead>
        <tbody>
          {options.map((option) => (
            <tr key={option.plan} className="*:align-top">
              <Th scope="row">
                <span className="flex flex-wrap items-center gap-1.5">
                  {plans(option.plan)}
                  {option.plan === own && <Badge>{t("yours")}</Badge>}
                  {option.plan === best && <Badge tone="ok">{t("cheapest")}</Badge>}
                </span>
                <span className="text-muted text-xs">{remark(option)}</span>
              </Th>
              <Td numeric className={clsx(option.ruledOut && "text-muted line-through")}>
                {format.kroner(option.billMicros)}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="text-muted text-xs">
        {prepaySavingMicros > 0 && t("prepay", { amount: format.kroner(prepaySavingMicros) })}{" "}
        {options.every(({ peak }) => peak === 0) && t("noPeak")}
      </p>
    </div>
  );
}
