import { markGone, type Incoming } from "@/lib/gateway/messages";
import type { Entry } from "./entry";

/** One call that identical requests share. It is given up only when all of them have gone. */
export class Flight {
  #shared?: Incoming;
  #followers?: ((entry?: Entry) => void)[];
  #callers = 0;

  /** Returns a request that stands in for the first caller's own. */
  lead(request: Incoming): Incoming {
    const { method, target, headers, gone } = request;
    this.#join(request);
    return (this.#shared = { method, target, headers, body: null, gone, onGone: undefined });
  }

  follow(request: Incoming): Promise<Entry | undefined> {
    this.#join(request);
    return new Promise((resolve) => (this.#followers ??= []).push(resolve));
  }

  finish(entry?: Entry): void {
    this.#followers?.forEach((follower) => follower(entry));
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
