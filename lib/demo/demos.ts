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

  async forget(accountId: string): Promise<void> {
    const demo = this.#demos.get(accountId);
    this.#demos.delete(accountId);
    await demo?.close();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#demos.values()].map((demo) => demo.close()));
  }
}
