import { markGone, type Incoming, type Reply } from "@/lib/gateway/messages";
import type { ErrorCode } from "@/lib/core/provider/error-codes";
import type { Entry } from "./entry";

/** What a call leaves for those who waited for it: a reply to share, the provider's failure, or neither. */
export interface Outcome {
  entry?: Entry;
  failure?: { reply: Reply; code?: ErrorCode };
}

/** One call that identical requests share. It is given up only when all of them have gone. */
export class Flight {
  #shared?: Incoming;
  #followers?: ((outcome: Outcome) => void)[];
  #callers = 0;

  /** Returns a request that stands in for the first caller's own. */
  lead(request: Incoming): Incoming {
    const { method, target, headers, gone } = request;
    this.#join(request);
    return (this.#shared = { method, target, headers, body: null, gone, onGone: undefined });
  }

  follow(request: Incoming): Promise<Outcome> {
    this.#join(request);
    return new Promise((resolve) => (this.#followers ??= []).push(resolve));
  }

  finish(outcome: Outcome): void {
    this.#followers?.forEach((follower) => follower(outcome));
    // V8 keeps a busy Map's deleted values until a full collection. With the whole exchange
    // hanging on to each, that cost a tenth of the gateway's time.
    this.#shared = this.#followers = undefined;
  }

  #join(request: Incoming): void {
    this.#callers += 1;
    request.onGone = () => {
      if ((this.#callers -= 1) === 0 && this.#shared) markGone(this.#shared);
    };
  }
}
