import type { Budget } from "@/lib/core/billing/budget";
import type { Micros } from "@/lib/core/billing/money";
import { sum } from "@/lib/core/numbers";
import { daysOfMonth, eachDay, type Day } from "@/lib/core/periods";
import type { Channel } from "@/lib/core/billing/plans";
import { accountQuotaOf, type Terms } from "@/lib/core/billing/terms";
import { Meter, type MeteredBucket } from "./meter";
import type { Traffic } from "./traffic";

export interface Outcome {
  served: number;
  refused: number;
}

/** The bucket that is asked for the largest share of its quota. A chart has room for one. */
export interface LeadBucket {
  channel: Channel;
  integrationIds: string[];
  quota: number;
  /** Its count at the end of each day. */
  used: number[];
  /** The count at which it stops, given the rest of the month's traffic, or Infinity. */
  ceiling: number;
}

export interface Simulation extends Outcome {
  /** The first day on which a bucket that began within its quota is asked for more. */
  quotaDate: Day | null;
  firstRefusalDate: Day | null;
  overageMicros: Micros;
  /** Fee and overage, without VAT. */
  billMicros: Micros;
  integrations: (Outcome & { integrationId: string })[];
  /** As the month ends. */
  buckets: MeteredBucket[];
  lead: LeadBucket | null;
}

/** Apps take turns this often a day, so that they share a limit about as they would in earnest. */
export const TURNS_A_DAY = 24;

export const callsInTurn = (dailyCalls: number, turn: number): number =>
  Math.floor((dailyCalls * (turn + 1)) / TURNS_A_DAY) -
  Math.floor((dailyCalls * turn) / TURNS_A_DAY);

/** Plays a month of traffic against a plan and a budget. Its time grows with days, not calls. */
export function simulate(terms: Terms, budget: Budget, traffic: Traffic): Simulation {
  const meter = new Meter(terms, budget, traffic.opening);
  const streams = traffic.streams.map((stream) => ({
    ...stream,
    bucket: meter.bucketOf(stream),
    served: 0,
    refused: 0,
  }));
  const lead = leadOf(terms, streams);
  const leadUsed: number[] = [];
  let quotaDate: Day | null = null;
  let firstRefusalDate: Day | null = null;

  for (const [index, date] of eachDay(daysOfMonth(traffic.month)).entries()) {
    for (let turn = 0; turn < TURNS_A_DAY; turn += 1) {
      for (const stream of streams) {
        const calls = callsInTurn(stream.daily[index] ?? 0, turn);
        if (calls === 0) continue;
        const included = accountQuotaOf(terms, stream.channel).calls - stream.bucket.used;
        if (included >= 0 && calls > included) quotaDate ??= date;
        const served = meter.take(stream.bucket, calls);
        if (served < calls) firstRefusalDate ??= date;
        stream.served += served;
        stream.refused += calls - served;
      }
    }
    leadUsed.push(lead?.used ?? 0);
  }

  const idsOf = (some: typeof streams) => [...new Set(some.map((each) => each.integrationId))];
  return {
    ...outcomeOf(streams),
    quotaDate,
    firstRefusalDate,
    overageMicros: meter.overageMicros,
    billMicros: terms.feeMicros + meter.overageMicros,
    integrations: idsOf(streams).map((integrationId) => ({
      integrationId,
      ...outcomeOf(streams.filter((stream) => stream.integrationId === integrationId)),
    })),
    buckets: meter.buckets,
    lead: lead && {
      channel: lead.channel,
      integrationIds: idsOf(streams.filter(({ bucket }) => bucket === lead)),
      quota: accountQuotaOf(terms, lead.channel).calls,
      used: leadUsed,
      ceiling: lead.used + meter.roomIn(lead),
    },
  };
}

const outcomeOf = (parts: Outcome[]): Outcome => ({
  served: sum(parts.map(({ served }) => served)),
  refused: sum(parts.map(({ refused }) => refused)),
});

function leadOf(terms: Terms, streams: { bucket: MeteredBucket; daily: number[] }[]) {
  const asked = new Map<MeteredBucket, number>();
  for (const { bucket, daily } of streams) {
    asked.set(bucket, (asked.get(bucket) ?? bucket.used) + sum(daily));
  }
  const share = ([{ channel }, calls]: [MeteredBucket, number]) =>
    calls / accountQuotaOf(terms, channel).calls;
  return [...asked].sort((a, b) => share(b) - share(a))[0]?.[0] ?? null;
}
