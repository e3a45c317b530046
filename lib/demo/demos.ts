import type { RequestListener } from "node:http";
import { digestOf } from "@/lib/core/secrets/token";
import { DEMO_HEADER, demoPassFor } from "@/lib/gateway/demo-pass";
import { Demo } from "./demo";
import type { DemoParts } from "./parts";

/** The demo accounts that this process has had to do with. */
export class Demos {
  readonly #demos = new Map<string, Demo>();

  constructor(private readonly parts: DemoParts) {}

  of(accountId: string): Demo {
    let demo = this.#demos.get(accountId);
    if (!demo) this.#demos.set(accountId, (demo = new Demo(this.parts, accountId)));
    return demo;
  }

  /** Answers the calls that gateways forward for demo accounts, and passes on all other requests. */
  before(next: RequestListener): RequestListener {
    return (request, response) => {
      const pass = request.headers[DEMO_HEADER];
      if (typeof pass !== "string") return next(request, response);
      const [accountId = ""] = pass.split(" ");
      const isValid = digestOf(pass) === digestOf(demoPassFor(this.parts.secrets, accountId));
      if (!isValid) return next(request, response);
      this.of(accountId)
        .answer(request, response)
        .catch(() => response.writeHead(503).end());
    };
  }

  async forget(accountId: string): Promise<void> {
    const demo = this.#demos.get(accountId);
    this.#demos.delete(accountId);
    await demo?.close();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#demos.values()].map((demo) => demo.close()));
  }
}
