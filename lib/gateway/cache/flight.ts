import { markGone, type Incoming } from "@/lib/gateway/messages";
import type { Entry } from "./entry";

/** One call that identical requests share. It is given up only when all of them have gone. */
export class Flight {
  /** Stands in for the first caller's own. */
  readonly request: Incoming;
  readonly #followers: ((entry?: Entry) => void)[] = [];
  #callers = 0;

  constructor(first: Incoming) {
    const { method, target, headers, gone } = first;
    this.request = { method, target, headers, body: null, gone };
    this.#join(first);
  }

  follow(request: Incoming): Promise<Entry | undefined> {
    this.#join(request);
    return new Promise((resolve) => this.#followers.push(resolve));
  }

  land(entry?: Entry): void {
    for (const follower of this.#followers) follower(entry);
  }

  #join(request: Incoming): void {
    this.#callers += 1;
    request.onGone = () => {
      if ((this.#callers -= 1) === 0) markGone(this.request);
    };
  }
}
