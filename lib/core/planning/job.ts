import { stopReasonOf, type StopReason } from "@/lib/core/billing/budget";
import type { Micros } from "@/lib/core/billing/money";
import { isBilled } from "@/lib/core/billing/plans";
import { accountQuotaOf } from "@/lib/core/billing/terms";
import { Meter, type Source } from "./meter";
import type { Position } from "./position";

export interface Job extends Source {
  calls: number;
  /** Calls a minute, or Infinity. */
  minuteLimit: number;
  /** What is left of the integration's own monthly limit, if it has one. */
  ownRoom?: number;
}

export interface JobPlan {
  served: number;
  stoppedBy: StopReason | "integration_limit" | null;
  /** Clock minutes for the served calls, at the minute limit. Null where there is no limit. */
  minutes: number | null;
  costMicros: Micros;
  quotaLeft: number;
  /** Calls left before a cap or the end of grace stops the key, or Infinity. */
  roomLeft: number;
}

/** "Can I run this many calls now?" Other traffic in the meantime is not reckoned with. */
export function planJob({ terms, budget, opening }: Position, job: Job): JobPlan {
  const meter = new Meter(terms, budget, opening);
  const bucket = meter.bucketOf(job);
  const spentMicros = meter.overageMicros;
  const { ownRoom = Infinity } = job;
  const served = meter.take(bucket, Math.min(job.calls, ownRoom));
  const reason = isBilled(terms.plan, job.channel) ? stopReasonOf(budget) : "free_quota";
  return {
    served,
    stoppedBy: served === job.calls ? null : served === ownRoom ? "integration_limit" : reason,
    minutes: job.minuteLimit === Infinity ? null : Math.ceil(served / job.minuteLimit),
    costMicros: meter.overageMicros - spentMicros,
    quotaLeft: Math.max(0, accountQuotaOf(terms, job.channel).calls - bucket.used),
    roomLeft: Math.min(meter.roomIn(bucket), ownRoom - served),
  };
}
