import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import { Card } from "@/components/ui/card";
import type { AccountPosition } from "@/lib/contracts/schemas/planning";
import { MICROS_PER_KRONE } from "@/lib/core/billing/money";
import { accountQuotaOf } from "@/lib/core/billing/terms";
import { budgetOf } from "@/lib/core/ledger/book";
import { useFormat } from "@/lib/i18n/use-format";
import { IntegrationOutcomes, Outcomes } from "./outcomes";
import { PlanAdvice } from "./plan-advice";
import { ScenarioChart } from "./scenario-chart";
import { ScenarioForm } from "./scenario-form";
import { UseBudgetButton } from "./use-budget-button";
import { useScenario } from "./use-scenario";

interface Props {
  accountId: string;
  position: AccountPosition;
  /** False while this month has no forecast, or only a rough one. */
  canForecast: boolean;
  /** The column beside the simulation. */
  children: ReactNode;
}

const FIRST_CAP_MICROS = 50 * MICROS_PER_KRONE;

export function CapSimulation({ accountId, position, canForecast, children }: Props) {
  const t = useTranslations("planning");
  const format = useFormat();
  const plans = useTranslations("common.plans");
  const { book } = position;
  const { terms } = book;
  const budget = budgetOf(book);
  const { choices, choose, scenario, query } = useScenario(accountId, position, {
    source: canForecast ? position.month : "typed",
    volume: format.count(1.5 * accountQuotaOf(terms, "api").calls),
    plan: terms.plan,
    cap: format.exactAmount(budget.mode === "cap_dkk" ? budget.capMicros : FIRST_CAP_MICROS),
    percent: 100,
    spike: "",
    spikeDay: 15,
    spikeMinutes: 60,
  });

  return (
    <div className="grid grid-cols-1 items-start gap-4 sm:gap-6 lg:grid-cols-[2fr_3fr]">
      <div className="grid grid-cols-1 gap-4 sm:gap-6">{children}</div>
      <div className="grid grid-cols-1 gap-4 sm:gap-6">
        <Card
          id="simulation"
          aria-label={t("title")}
          title={t("title")}
          description={t("description")}
        >
          <div className="space-y-5">
            <ScenarioForm position={position} choices={choices} onChange={choose} />
            {query.isError && query.isPlaceholderData && (
              <Banner tone="danger">{t("failed")}</Banner>
            )}
            {scenario && (
              <>
                <p className="text-muted border-t pt-4">
                  {t("demand", { count: scenario.demand })}{" "}
                  {scenario.opening > 0 && t("opening", { count: scenario.opening })}{" "}
                  {scenario.own?.rough && t("rough")}{" "}
                  {Boolean(scenario.own?.stopped) &&
                    t("inflated", { count: scenario.own?.stopped ?? 0 })}
                </p>
                {scenario.pace && scenario.pace.callsPerMinute > scenario.pace.minuteLimit && (
                  <Banner tone="warn" title={t("tooFast.title")}>
                    {t("tooFast.about", {
                      needed: scenario.pace.callsPerMinute,
                      limit: scenario.pace.minuteLimit,
                      minutes: scenario.pace.minutesNeeded ?? 0,
                      plan: plans(scenario.plan),
                    })}
                  </Banner>
                )}
                <ScenarioChart {...{ scenario, position }} />
                <Outcomes
                  {...{ scenario, position }}
                  actionFor={(tried, name) => (
                    <UseBudgetButton {...{ accountId, name, book }} budget={tried} />
                  )}
                />
                <IntegrationOutcomes {...{ scenario, position }} />
              </>
            )}
          </div>
        </Card>
        {scenario && (
          <PlanAdvice advice={scenario.advice} own={terms.plan} rough={scenario.own?.rough} />
        )}
      </div>
    </div>
  );
}
