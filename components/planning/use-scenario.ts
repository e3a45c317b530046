import { useLocale } from "next-intl";
import { useDeferredValue, useMemo, useState } from "react";
import { useLiveQuery } from "@/lib/client/use-live-query";
import type { Budget } from "@/lib/core/billing/budget";
import type { Language } from "@/lib/core/language";
import { advise } from "@/lib/core/planning/advice";
import { simulate } from "@/lib/core/planning/simulation";
import { demandOf, evenTraffic, scaled, withSpike } from "@/lib/core/planning/traffic";
import type { PlanName } from "@/lib/core/billing/plans";
import { termsOn } from "@/lib/core/billing/terms";
import { parseTypedAmount, parseTypedCount } from "@/lib/core/input/typed-amount";
import type { AccountPosition } from "@/lib/services/planning/get-position";
import type { MonthOfTraffic } from "@/lib/services/planning/get-traffic";
import { PLANNING_POLL_MS, trafficUrl } from "./urls";

/** The simulation's form, with its text as typed. */
export interface Choices {
  /** A month, or "typed". */
  source: string;
  volume: string;
  plan: PlanName;
  cap: string;
  percent: number;
  spike: string;
  spikeDay: number;
}

export type Scenario = NonNullable<ReturnType<typeof play>>;

const NO_PEAKS = { account: 0, integration: 0 };

/** Runs in the browser, so that the figures follow each key and each drag of the slider. */
export function useScenario(accountId: string, position: AccountPosition, initial: Choices) {
  const language = useLocale();
  const [choices, setChoices] = useState(initial);
  const month = choices.source === "typed" ? position.month : choices.source;
  const query = useLiveQuery<MonthOfTraffic>(trafficUrl(accountId, month), PLANNING_POLL_MS);
  const settled = useDeferredValue(choices);
  const scenario = useMemo(
    () => play(settled, position, query.data, language),
    [settled, position, query.data, language],
  );
  const choose = (change: Partial<Choices>) => setChoices((all) => ({ ...all, ...change }));
  return { choices, choose, scenario, query };
}

function play(
  choices: Choices,
  position: AccountPosition,
  measured: MonthOfTraffic | undefined,
  language: Language,
) {
  const volume = parseTypedCount(choices.volume);
  const typed = choices.source === "typed";
  const own = typed ? undefined : measured;
  const base = typed && volume !== undefined ? evenTraffic(position.month, volume) : own?.traffic;
  if (!base) return undefined;

  const factor = choices.percent / 100;
  const spike = parseTypedCount(choices.spike);
  const grown = scaled(base, factor);
  const traffic = spike ? withSpike(grown, choices.spikeDay - 1, spike) : grown;

  const cap = parseTypedAmount(choices.cap, language);
  const budgets: Budget[] = [{ mode: "none" }, { mode: "stop_at_quota" }];
  if ("micros" in cap) budgets.push({ mode: "cap_dkk", capMicros: cap.micros });

  const terms = termsOn(choices.plan, position.terms);
  const { account, integration } = own?.peaks ?? NO_PEAKS;
  const peaks = {
    account: Math.round(account * factor),
    integration: Math.round(integration * factor),
  };
  return {
    terms,
    month: traffic.month,
    demand: demandOf(traffic),
    own,
    runs: budgets.map((budget) => ({ budget, ...simulate(terms, budget, traffic) })),
    advice: own?.whole === false ? null : advise(position.terms, traffic, peaks),
  };
}
