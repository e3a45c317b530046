import type { Micros } from "@/lib/core/billing/money";
import {
  isShared,
  PLAN_NAMES,
  PLANS,
  YEARLY_DISCOUNT_PERCENT,
  type PlanName,
} from "@/lib/core/billing/plans";
import { termsOn, type Terms } from "@/lib/core/billing/terms";
import { simulate } from "./simulation";
import type { Traffic } from "./traffic";

/** The most calls in one clock minute. */
export interface Peaks {
  account: number;
  /** Of any one integration. */
  integration: number;
}

export interface PlanOption {
  plan: PlanName;
  billMicros: Micros;
  /** Why the plan would refuse some of the traffic, if it would. */
  ruledOut: "quota" | "minute_limit" | null;
  /** The busiest minute that this plan's limit would have to take. */
  peak: number;
}

export interface Advice {
  options: PlanOption[];
  best: PlanName;
  /** Against the present plan. Below zero if that one is cheaper but ruled out. */
  monthlySavingMicros: Micros;
  yearlySavingMicros: Micros;
  /** What paying the best plan's fee a year at a time would save besides. */
  prepaySavingMicros: Micros;
}

/** The cheapest plan that serves all of the traffic. A tie goes to the present plan. */
export function advise(own: Terms, traffic: Traffic, peaks: Peaks): Advice {
  const optionFor = (plan: PlanName): PlanOption => {
    const { billMicros, refused } = simulate(termsOn(plan, own), { mode: "none" }, traffic);
    const peak = isShared(plan, "api") ? peaks.account : peaks.integration;
    const tooFast = peak > PLANS[plan].minuteLimit;
    const ruledOut = refused > 0 ? "quota" : tooFast ? "minute_limit" : null;
    return { plan, billMicros, peak, ruledOut };
  };
  const options = PLAN_NAMES.map(optionFor);
  const present = optionFor(own.plan);
  const best = options.reduce(
    (best, option) =>
      !option.ruledOut && (best.ruledOut || option.billMicros < best.billMicros) ? option : best,
    present,
  );

  const monthlySavingMicros = present.billMicros - best.billMicros;
  const yearlyFeeMicros = 12 * termsOn(best.plan, own).feeMicros;
  return {
    options,
    best: best.plan,
    monthlySavingMicros,
    yearlySavingMicros: 12 * monthlySavingMicros,
    prepaySavingMicros: Math.round((yearlyFeeMicros * YEARLY_DISCOUNT_PERCENT) / 100),
  };
}
