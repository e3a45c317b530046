import { useLocale } from "next-intl";
import { useDeferredValue, useMemo, useState } from "react";
import { useLiveQuery, PLANNING_POLL_MS } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import type { AccountPosition, MonthOfTraffic } from "@/lib/contracts/schemas/planning";
import type { Budget } from "@/lib/core/billing/budget";
import { hasGrace, type PlanName } from "@/lib/core/billing/plans";
import { parseTypedAmount, parseTypedCount } from "@/lib/core/input/typed-amount";
import type { Language } from "@/lib/core/language";
import { advise } from "@/lib/core/planning/advice";
import { leadCourseOf, quotaDateOf } from "@/lib/core/planning/course";
import { openingCallsOf, type Replay } from "@/lib/core/planning/replay";
import { simulate } from "@/lib/core/planning/simulation";
import { paceOf, withSpike } from "@/lib/core/planning/spike";
import { emptyMonth, whatIf } from "@/lib/core/planning/start";
import { demandOf, evenStream, scaled } from "@/lib/core/planning/traffic";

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
  spikeMinutes: number;
}

export type Scenario = NonNullable<ReturnType<typeof play>>;

const NO_CAP: Budget = { mode: "none" };

/** Runs in the browser, so that the figures follow each key and each drag of the slider. */
export function useScenario(accountId: string, position: AccountPosition, initial: Choices) {
  const language = useLocale();
  const [choices, setChoices] = useState(initial);
  const month = choices.source === "typed" ? position.month : choices.source;
  const query = useLiveQuery(api.getTraffic({ id: accountId }, { month }), PLANNING_POLL_MS);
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
  const own = choices.source === "typed" ? undefined : measured;
  const base = choices.source === "typed" ? typedMonth(position, choices.volume) : own;
  if (!base) return undefined;

  const { plan } = choices;
  const factor = choices.percent / 100;
  const grown = scaled(base.streams, factor);
  const calls = parseTypedCount(choices.spike);
  const spike = calls
    ? { calls, dayIndex: choices.spikeDay - 1, minutes: choices.spikeMinutes }
    : null;
  const streams = spike ? withSpike(grown, spike) : grown;
  const pace = spike && paceOf(whatIf(base.start, plan, NO_CAP).book, grown, spike);

  const cap = parseTypedAmount(choices.cap, language);
  const budgets: Budget[] = [NO_CAP, { mode: "stop_at_quota" }];
  if ("micros" in cap) budgets.push({ mode: "cap_dkk", capMicros: cap.micros });
  const runs = budgets.map((budget) => {
    const run = simulate(whatIf(base.start, plan, budget), streams);
    const graceDate = hasGrace(plan, "api") ? quotaDateOf(run) : null;
    return { ...run, budget, graceDate, lead: leadCourseOf(run, streams) };
  });

  const peakOf = (measuredPeak = 0) =>
    Math.max(Math.round(measuredPeak * factor), pace?.callsPerMinute ?? 0);
  const peaks = {
    account: peakOf(own?.peaks.account),
    integration: peakOf(own?.peaks.integration),
  };
  const opening = openingCallsOf(base.start);
  return {
    plan,
    month: base.start.book.month,
    opening,
    demand: opening + demandOf(streams),
    own,
    pace,
    runs,
    advice: advise({ start: base.start, streams }, peaks),
  };
}

function typedMonth({ book, month }: AccountPosition, typed: string): Replay | undefined {
  const volume = parseTypedCount(typed);
  if (volume === undefined) return undefined;
  return { start: emptyMonth(book, month), streams: [evenStream(month, volume)] };
}
