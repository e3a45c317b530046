import { type Budget } from "@/lib/core/billing/budget";
import { allowance, freeLimitOf, overageCalls } from "@/lib/core/ledger/admission";
import type { Micros } from "@/lib/core/billing/money";
import { bucketIdOf, type Channel } from "@/lib/core/billing/plans";
import { priceOf, type Terms } from "@/lib/core/billing/terms";

export interface Source {
  keyId: string;
  channel: Channel;
}

/** Calls that a bucket holds before the first that is simulated. */
export interface Opening extends Source {
  used: number;
}

export interface MeteredBucket {
  id: string;
  channel: Channel;
  used: number;
}

/** An imagined month's counters. It admits calls by the gateway's rule, many at a time. */
export class Meter {
  readonly #buckets = new Map<string, MeteredBucket>();
  #overageMicros: Micros;

  constructor(
    private readonly terms: Terms,
    private readonly budget: Budget,
    opening: readonly Opening[],
  ) {
    this.#overageMicros = terms.overageOffsetMicros;
    for (const each of opening) this.#add(this.bucketOf(each), each.used);
  }

  get overageMicros(): Micros {
    return Math.max(0, this.#overageMicros);
  }

  get buckets(): MeteredBucket[] {
    return [...this.#buckets.values()];
  }

  bucketOf({ keyId, channel }: Source): MeteredBucket {
    const id = bucketIdOf(this.terms.plan, channel, keyId);
    let bucket = this.#buckets.get(id);
    if (!bucket) this.#buckets.set(id, (bucket = { id, channel, used: 0 }));
    return bucket;
  }

  /** Calls that both the owner's budget and the provider would still let in, or Infinity. */
  roomIn({ channel, used }: MeteredBucket): number {
    const { terms, budget, overageMicros } = this;
    const ours = allowance(terms, budget, { channel, used, overageMicros });
    return Math.min(ours, Math.max(0, freeLimitOf(terms, channel) - used));
  }

  /** Returns how many of the calls are served. */
  take(bucket: MeteredBucket, calls: number): number {
    const served = Math.min(calls, this.roomIn(bucket));
    this.#add(bucket, served);
    return served;
  }

  #add(bucket: MeteredBucket, calls: number): void {
    const { terms } = this;
    const billedBefore = overageCalls(terms, bucket.channel, bucket.used);
    bucket.used += calls;
    const billed = overageCalls(terms, bucket.channel, bucket.used) - billedBefore;
    this.#overageMicros += billed * priceOf(terms, bucket.channel);
  }
}
