import { useMemo, useState } from "react";
import { useLiveQuery, PLANNING_POLL_MS } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import type { AccountPosition, MonthOfTraffic } from "@/lib/contracts/schemas/planning";
import type { PlanName } from "@/lib/core/billing/plans";
import { parseTypedCount } from "@/lib/core/input/typed-amount";
import { openingCallsOf, type Replay } from "@/lib/core/planning/replay";
import { paceOf, withSpike } from "@/lib/core/planning/spike";
import { emptyMonth, whatIf } from "@/lib/core/planning/start";
import { demandOf, evenStream, scaled } from "@/lib/core/planning/traffic";
import { useFormat } from "@/lib/i18n/use-format";
import { useSettled } from "./use-settled";

/** The traffic's fields, with their text as typed. */
export interface TrafficChoices {
  /** A month, or "typed". */
  source: string;
  volume: string;
  percent: number;
  spike: string;
  spikeDay: number;
  spikeMinutes: number;
}

export type Traffic = NonNullable<ReturnType<typeof trafficOf>>;
export type ChosenTraffic = ReturnType<typeof useTraffic>;

const callsIn = ({ start, streams }: Replay) => openingCallsOf(start) + demandOf(streams);

/** The month that the simulation or the advice plays. It opens on this month and its forecast. */
export function useTraffic(accountId: string, position: AccountPosition) {
  const format = useFormat();
  const [chosen, setChosen] = useState<Partial<TrafficChoices>>({});
  const { source = position.month } = chosen;
  const month = source === "typed" ? position.month : source;
  const query = useLiveQuery(api.getTraffic({ id: accountId }, { month }), PLANNING_POLL_MS);
  const measured = query.data;

  const volume = format.count(measured ? callsIn(measured) : 0);
  const spikeDay = Number(position.today.slice(8));
  const choices = useMemo(
    () => ({ source, volume, percent: 100, spike: "", spikeDay, spikeMinutes: 60, ...chosen }),
    [source, volume, spikeDay, chosen],
  );
  const settled = useSettled(choices, position);
  const traffic = useMemo(
    () => trafficOf(settled, position, measured),
    [settled, position, measured],
  );
  return {
    choices,
    choose: (change: Partial<TrafficChoices>) => setChosen((all) => ({ ...all, ...change })),
    traffic,
    failed: query.isError && (query.isPlaceholderData || !measured),
  };
}

function trafficOf(choices: TrafficChoices, position: AccountPosition, measured?: MonthOfTraffic) {
  const own = choices.source === "typed" ? undefined : measured;
  const base = choices.source === "typed" ? typedMonth(position, choices.volume) : own;
  if (!base) return undefined;

  const factor = choices.percent / 100;
  const grown = scaled(base.streams, factor);
  const calls = parseTypedCount(choices.spike);
  const spike = calls
    ? { calls, dayIndex: choices.spikeDay - 1, minutes: choices.spikeMinutes }
    : null;
  const replay: Replay = { ...base, streams: spike ? withSpike(grown, spike) : grown };
  return {
    replay,
    own,
    factor,
    opening: openingCallsOf(base.start),
    demand: callsIn(replay),
    paceOn: (plan: PlanName) =>
      spike && paceOf(whatIf(base.start, plan, { mode: "none" }).book, grown, spike),
  };
}

function typedMonth({ book, month }: AccountPosition, typed: string): Replay | undefined {
  const volume = parseTypedCount(typed);
  if (volume === undefined) return undefined;
  return { start: emptyMonth(book, month), streams: [evenStream(month, volume)] };
}
