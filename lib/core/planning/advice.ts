import { toWholeOre, type Micros } from "@/lib/core/billing/money";
import {
  freeLimitOf,
  isShared,
  PLAN_NAMES,
  PLANS,
  YEARLY_DISCOUNT_PERCENT,
  type PlanName,
} from "@/lib/core/billing/plans";
import { termsOn } from "@/lib/core/billing/terms";
import { copyBook, counterOf, WHOLE_CAP_PERCENT } from "@/lib/core/ledger/book";
import { bucketOf } from "@/lib/core/ledger/bucket";
import { addCalls } from "@/lib/core/ledger/count";
import { usedOf } from "@/lib/core/ledger/counter";
import { openingCallsOf, type Replay } from "./replay";
import { simulate, type Simulation } from "./simulation";
import { whatIf } from "./start";
import { ANY_APP } from "./traffic";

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
  /** The calls that are priced, those from before Forbrug and outside it included. */
  calls: number;
  /** Further requests, which the apps' own monthly limits refuse on any plan. */
  limited: number;
  options: PlanOption[];
  best: PlanName;
  /** Against the present plan. Below zero if that one is cheaper but ruled out. */
  monthlySavingMicros: Micros;
  yearlySavingMicros: Micros;
  /** What paying the best plan's fee a year at a time would save besides. */
  prepaySavingMicros: Micros;
}

const LEAST_DAYS = 3;
const LEAST_EARLIER_CALLS = 100;

/**
 * Advice needs three days of traffic. A key that came with 38,001 calls on the 17th speaks for the
 * 16 days gone. One that came unused speaks only for the days that Forbrug has watched.
 */
export function isTooEarly(
  { start }: Replay,
  seen: { daysWatched: number; daysGone: number },
): boolean {
  const cameUsed = openingCallsOf(start) >= LEAST_EARLIER_CALLS;
  return Math.max(seen.daysWatched, cameUsed ? seen.daysGone : 0) < LEAST_DAYS;
}

/** The cheapest plan that serves all of the traffic. A tie goes to the present plan. */
export function advise(replay: Replay, peaks: Peaks): Advice {
  const { start, streams } = ordinaryMonth(replay);
  const own = start.book.terms;
  const play = (plan: PlanName) => simulate(whatIf(start, plan, { mode: "none" }), streams);
  const ownRun = play(own.plan);
  const optionFor = (plan: PlanName): PlanOption => {
    const run = plan === own.plan ? ownRun : play(plan);
    const peak = isShared(plan, "api") ? peaks.account : peaks.integration;
    const tooFast = peak > PLANS[plan].minuteLimit;
    const ruledOut = outgrows(run) ? "quota" : tooFast ? "minute_limit" : null;
    return { plan, billMicros: toWholeOre(run.billMicros), peak, ruledOut };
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
  const { served, refused } = outgrows(ownRun) ? play(best.plan) : ownRun;
  return {
    calls: openingCallsOf(start) + served,
    limited: refused,
    options,
    best: best.plan,
    monthlySavingMicros,
    yearlySavingMicros: 12 * monthlySavingMicros,
    prepaySavingMicros: Math.round((yearlyFeeMicros * YEARLY_DISCOUNT_PERCENT) / 100),
  };
}

/**
 * Calls from before the replay may already exceed a free plan's limit, with none of ours refused.
 */
const outgrows = ({ stops, end: { book } }: Simulation): boolean =>
  stops.some(({ cause }) => cause === "free_quota") ||
  book.counters.some((counter) => {
    const { used, quota } = bucketOf(book, counter);
    return used > freeLimitOf(quota, counter.channel);
  });

/**
 * A plan is chosen for the months to come, so this month's one-offs are left out: a key's stop, and
 * the second quota that a replaced key brought. Plans are compared without a cap, so also without
 * shares of it.
 */
function ordinaryMonth({ start, streams, successors = {} }: Replay): Replay {
  const book = copyBook(start.book);
  for (const integration of book.integrations) integration.capSharePercent = WHOLE_CAP_PERCENT;

  for (const old of start.book.counters) {
    const keyId = successors[old.keyId];
    if (!keyId) continue;
    const counter = counterOf(book, keyId, old.channel);
    addCalls(book, counter, ANY_APP.integrationId, usedOf(old));
    counter.usedAtCorrection += old.usedAtCorrection;
  }
  book.counters = book.counters.filter(({ keyId }) => !successors[keyId]);

  return {
    start: { book, keyStops: [] },
    streams: streams.map((it) => ({ ...it, keyId: successors[it.keyId] ?? it.keyId })),
  };
}
