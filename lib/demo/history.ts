import { emptyCounter, type Counter } from "@/lib/core/ledger/counter";
import { MINUTE_MS, minuteOf, monthOfDay, type Month } from "@/lib/core/periods";
import { PLANS, type PlanName } from "@/lib/core/billing/plans";
import { UsageDelta } from "@/lib/core/ledger/usage-delta";
import { listedTerms } from "@/lib/core/billing/terms";
import { periodOf, STEPS } from "@/lib/core/usage/activity";
import { addColumns, COUNT_COLUMNS } from "@/lib/core/usage/counts";
import { activityRow } from "@/lib/core/usage/activity-row";
import type { History } from "@/lib/store/demo-history";
import { incidentIn, NO_EVENTS } from "./events";
import { outcomesOf, type Outcome } from "./outcomes";
import { seededRandom, type Random } from "./random";
import { slotsOf, type Setting, type Slot } from "./slots";
import type { Volume } from "./volumes";

/** Works daily volumes out into the rows that the gateway would have written, and pruning left. */
export function historyOf(
  volumes: Volume[],
  plan: PlanName,
  nowMs: number,
  events = NO_EVENTS,
): History {
  const { minuteLimit, quota } = PLANS[plan];
  const setting: Setting = {
    events,
    minuteLimit,
    now: minuteOf(nowMs),
    minutesFrom: minuteOf(nowMs - STEPS.minute.keptMs),
    hoursFrom: periodOf("hour", nowMs - STEPS.hour.keptMs) * 60,
  };
  const history: History = {
    delta: new UsageDelta(),
    activity: { minute: [], hour: [] },
    peaks: [],
    incidents: events.incidents.map(({ from, until, state }) => ({
      fromMinute: from,
      untilMinute: until === Infinity ? null : until,
      state,
      hurt: 0,
    })),
    lastUsedMs: new Map(),
    months: [],
  };
  const months = new Map<Month, Map<string, Counter>>();

  for (const volume of volumes) {
    const { source, day, calls } = volume;
    const { integrationId, keyId, profile } = source;
    const random = seededRandom("detail", day, profile.name.en);
    const hours = slotsOf(volume, setting, random);
    for (const slots of hours) addHour(history, volume, slots, setting, random);
    for (const [signal, share] of profile.signals) {
      if (signal !== "cache_hit" && calls > 0)
        history.delta.signal(labelsOf(volume), day, signal).count = Math.round(calls * share);
    }

    const counters = months.get(monthOfDay(day)) ?? new Map<string, Counter>();
    const counter = counters.get(keyId) ?? emptyCounter(keyId, "api");
    months.set(monthOfDay(day), counters.set(keyId, counter));
    counter.admitted = counter.calls += calls;
    counter.runs = [[0, integrationId]];

    const served = hours.flat().filter(({ peak }) => peak > 0);
    const last = served.at(-1);
    if (!last) continue;
    counter.readMs = last.minute * MINUTE_MS;
    const busiest = served.reduce((most, slot) => (slot.peak > most.peak ? slot : most));
    history.peaks.push({ day, integrationId, minute: busiest.minute, calls: busiest.peak });
  }

  const terms = { ...listedTerms(plan), apiQuota: quota.api };
  for (const [month, counters] of months)
    history.months.push({ month, terms, counters: [...counters.values()] });
  return history;
}

const labelsOf = ({ source: { integrationId, keyId } }: Volume) =>
  ({ integrationId, keyId, channel: "api" }) as const;

/** The minutes, the hour and the day are all summed from the same outcomes, so they agree. */
function addHour(
  history: History,
  volume: Volume,
  slots: Slot[],
  setting: Setting,
  random: Random,
) {
  const { events, minutesFrom, hoursFrom } = setting;
  const { integrationId, profile } = volume.source;
  const [first] = slots;
  if (!first) return;
  const hour = Math.floor(first.minute / 60);
  const all: Outcome[] = [];

  for (const slot of slots) {
    const { minute } = slot;
    const incident = incidentIn(events, { from: minute, until: minute + 1 });
    const outcomes = outcomesOf(profile, slot, incident?.state === "slow", random);
    all.push(...outcomes);
    history.lastUsedMs.set(integrationId, minute * MINUTE_MS);
    if (minute >= minutesFrom)
      history.activity.minute.push(activityRow(minute, integrationId, outcomes));

    const hurting = history.incidents.find(({ fromMinute }) => fromMinute === incident?.from);
    // Once an hour's minutes are gone, its failures stand at its start.
    const failedAt = hour < Math.floor(minutesFrom / 60) ? hour * 60 : minute;
    for (const outcome of outcomes) {
      addToDay(history.delta, volume, outcome);
      if (hurting) hurting.hurt += outcome.activity.attempts;
      for (const failure of minute >= hoursFrom ? outcome.failures : [])
        history.delta.failureRow(integrationId, failedAt, failure).count += failure.count;
    }
  }
  if (first.minute >= hoursFrom) history.activity.hour.push(activityRow(hour, integrationId, all));
}

function addToDay(delta: UsageDelta, volume: Volume, outcome: Outcome) {
  const { endpoint, activity, latencyMs, failures } = outcome;
  const { day } = volume;
  const labels = labelsOf(volume);
  const row = delta.day({ ...labels, endpoint }, day);
  addColumns(COUNT_COLUMNS, row, activity);
  row.timed += activity.calls;
  row.latencyMs += latencyMs;
  if (activity.hits > 0) delta.signal(labels, day, "cache_hit").count += activity.hits;
  for (const { code, count } of failures)
    delta.error(labels.integrationId, day, code).count += count;
}
