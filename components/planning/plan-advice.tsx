import clsx from "clsx";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Banner } from "@/components/ui/banner";
import { Card } from "@/components/ui/card";
import { Table, Td, Th } from "@/components/ui/table";
import type { Advice, PlanOption } from "@/lib/core/planning/advice";
import { PLANS, type PlanName } from "@/lib/core/billing/plans";
import { useFormat } from "@/lib/i18n/use-format";

interface Props {
  advice: Advice;
  /** The traffic rests on too little history to change plan by. */
  rough?: boolean;
  own: PlanName;
}

export function PlanAdvice({ advice, own, rough }: Props) {
  const t = useTranslations("planning.advice");
  const limited = advice.limited > 0 ? ` ${t("limited", { count: advice.limited })}` : "";
  return (
    <Card title={t("title")} description={t("basis", { count: advice.calls }) + limited}>
      {rough && <Banner className="mb-3">{t("rough")}</Banner>}
      <Options advice={advice} own={own} />
    </Card>
  );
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
      <p className="font-medium">
        {t(verdict, {
          plan: plans(best),
          own: plans(own),
          monthly: format.kroner(Math.abs(saving)),
          yearly: format.kroner(Math.abs(advice.yearlySavingMicros)),
        })}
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
