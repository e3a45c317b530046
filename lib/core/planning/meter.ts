import { type Budget } from "@/lib/core/billing/budget";
import { allowanceOf } from "@/lib/core/ledger/allowance";
import { counterOf, type Book } from "@/lib/core/ledger/book";
import { overageOf } from "@/lib/core/ledger/overage";
import type { Micros } from "@/lib/core/billing/money";
import { bucketIdOf, freeLimitOf, type Channel } from "@/lib/core/billing/plans";
import { accountQuotaOf, type Terms } from "@/lib/core/billing/terms";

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
  readonly #book: Book;

  constructor(terms: Terms, budget: Budget, opening: readonly Opening[]) {
    this.#book = {
      month: "",
      budget,
      terms: { ...terms, raisedCapMicros: null },
      counters: [],
      apps: [],
    };
    for (const each of opening) this.#add(this.bucketOf(each), each.used);
  }

  get overageMicros(): Micros {
    return overageOf(this.#book);
  }

  get buckets(): MeteredBucket[] {
    return [...this.#buckets.values()];
  }

  bucketOf({ keyId, channel }: Source): MeteredBucket {
    const id = bucketIdOf(this.#book.terms.plan, channel, keyId);
    let bucket = this.#buckets.get(id);
    if (!bucket) this.#buckets.set(id, (bucket = { id, channel, used: 0 }));
    return bucket;
  }

  /** Calls that both the owner's budget and the provider would still let in, or Infinity. */
  roomIn({ id, channel, used }: MeteredBucket): number {
    const ours = allowanceOf(this.#book, counterOf(this.#book, id, channel)).calls;
    const freeLimit = freeLimitOf(accountQuotaOf(this.#book.terms, channel), channel);
    return Math.min(ours, Math.max(0, freeLimit - used));
  }

  /** Returns how many of the calls are served. */
  take(bucket: MeteredBucket, calls: number): number {
    const served = Math.min(calls, this.roomIn(bucket));
    this.#add(bucket, served);
    return served;
  }

  #add(bucket: MeteredBucket, calls: number): void {
    counterOf(this.#book, bucket.id, bucket.channel).calls = bucket.used += calls;
  }
}
