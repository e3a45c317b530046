import { useLocale } from "next-intl";
import { useMemo, useState } from "react";
import type { AccountPosition } from "@/lib/contracts/schemas/planning";
import type { Budget } from "@/lib/core/billing/budget";
import { MICROS_PER_KRONE } from "@/lib/core/billing/money";
import { hasGrace, type PlanName } from "@/lib/core/billing/plans";
import { parseTypedAmount } from "@/lib/core/input/typed-amount";
import type { Language } from "@/lib/core/language";
import { budgetOf } from "@/lib/core/ledger/book";
import { leadCourseOf, quotaDateOf } from "@/lib/core/planning/course";
import { simulate } from "@/lib/core/planning/simulation";
import { whatIf } from "@/lib/core/planning/start";
import { useFormat } from "@/lib/i18n/use-format";
import { useSettled } from "./use-settled";
import type { Traffic } from "./use-traffic";

export interface Trial {
  plan: PlanName;
  /** As typed. */
  cap: string;
}

export type Scenario = ReturnType<typeof play>;

const FIRST_CAP_MICROS = 50 * MICROS_PER_KRONE;

/** Runs in the browser, so that the figures follow each key and each drag of the slider. */
export function useScenario(position: AccountPosition, traffic: Traffic | undefined) {
  const [language, format] = [useLocale(), useFormat()];
  const budget = budgetOf(position.book);
  const [trial, setTrial] = useState<Trial>({
    plan: position.book.terms.plan,
    cap: format.exactAmount(budget.mode === "cap_dkk" ? budget.capMicros : FIRST_CAP_MICROS),
  });
  const settled = useSettled(trial, position);
  const scenario = useMemo(
    () => traffic && play(traffic, settled, language),
    [traffic, settled, language],
  );
  return { trial, setTrial, scenario };
}

function play({ replay, paceOn }: Traffic, { plan, cap }: Trial, language: Language) {
  const { start, streams } = replay;
  const amount = parseTypedAmount(cap, language);
  const budgets: Budget[] = [{ mode: "none" }, { mode: "stop_at_quota" }];
  if ("micros" in amount) budgets.push({ mode: "cap_dkk", capMicros: amount.micros });
  const runs = budgets.map((budget) => {
    const run = simulate(whatIf(start, plan, budget), streams);
    const graceDate = hasGrace(plan, "api") ? quotaDateOf(run) : null;
    return { ...run, budget, graceDate, lead: leadCourseOf(run, streams) };
  });
  return { plan, month: start.book.month, pace: paceOn(plan), runs };
}
