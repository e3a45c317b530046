import { setTimeout as sleep } from "node:timers/promises";
import type { Language } from "@/lib/core/language";
import { startMs } from "@/lib/core/periods";
import { queue } from "@/lib/core/queue";
import { startSimulator, type Simulator } from "@/lib/simulator";
import { LiveTraffic, sendCall, sendLiveCall } from "./live-traffic";
import type { DemoParts } from "./parts";
import { LATENCY_MS, resume } from "./resume";
import { historyFor } from "./scenario-history";
import { SCENARIOS, type ScenarioName } from "./scenarios";
import { checkoutOf, stockOf, toStored } from "./stock";

/** After such a pause no call is in flight, and another replica may have counted or jumped. */
const STALE_MS = 2_000;

/** What runs for one demo account: its simulator, which starts when first needed, and traffic. */
export class Demo {
  #simulator?: Simulator;
  #lastUsedMs = -Infinity;
  #closed = false;
  readonly #traffic: LiveTraffic;
  /** Jumps and live calls, which must not overlap. */
  readonly #inTurn = queue();
  /** Uses of the simulator, so that no caller meets it halfway through a change. */
  readonly #withSimulator = queue();

  constructor(
    private readonly parts: DemoParts,
    private readonly accountId: string,
  ) {
    this.#traffic = new LiveTraffic(parts.clock, () => {
      this.#inTurn(() => sendLiveCall(parts, accountId)).catch((err: unknown) =>
        parts.log.warn({ err }, "A demo's live call failed"),
      );
    });
  }

  /** The simulator's origin. The gateway asks before it counts a call. */
  async upstream(): Promise<string> {
    return (await this.#current()).url;
  }

  async newKey(): Promise<string> {
    return (await this.#current()).addKey();
  }

  /** Keeps live traffic going for a while. */
  watch(): void {
    if (!this.#closed) this.#traffic.watch();
  }

  /** Rewrites the account's history. `language` names any integration that has to be created. */
  jump(name: ScenarioName, language: Language = "en"): Promise<void> {
    const { parts, accountId } = this;
    return this.#inTurn(async () => {
      await this.#withSimulator(() => this.#stage(name, language));
      // Forbrug learns of the provider's side as it always does: from a reply.
      await sendCall(parts, checkoutOf(parts.secrets, accountId));
      await parts.gateway.flush(accountId);
      this.#traffic.stop();
      this.watch();
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.#closed = true;
      this.#traffic.stop();
      await this.#withSimulator(() => this.#simulator?.close());
    });
  }

  async #stage(name: ScenarioName, language: Language): Promise<void> {
    const { parts, accountId } = this;
    const { clock, gateway, secrets, store } = parts;
    // A reply from before the jump would correct the new counts to the old.
    await gateway.forgetCallers();
    if (this.#simulator) await sleep(3 * LATENCY_MS);
    await gateway.flush(accountId);

    const scenario = SCENARIOS[name];
    const stock = stockOf(secrets, accountId);
    const history = historyFor(scenario, stock, clock());
    const firstMs = Math.min(...history.months.map(({ month }) => startMs(month)));
    const integrations = stock.map((each, index) =>
      toStored(secrets, each, language, new Date(firstMs + index)),
    );
    if (scenario.ownLimit && integrations[0])
      integrations[0].options.monthlyLimit = scenario.ownLimit;
    await store.demo.stage(accountId, {
      scenario: name,
      budget: scenario.budget,
      integrations,
      history,
    });

    const exhaustLimit = await resume(parts, accountId, await this.#started());
    exhaustLimit();
    this.#lastUsedMs = clock();
    await gateway.forgetCallers();
  }

  #current(): Promise<Simulator> {
    return this.#withSimulator(async () => {
      const simulator = await this.#started();
      const nowMs = this.parts.clock();
      if (nowMs - this.#lastUsedMs > STALE_MS) await resume(this.parts, this.accountId, simulator);
      this.#lastUsedMs = nowMs;
      return simulator;
    });
  }

  async #started(): Promise<Simulator> {
    if (this.#closed) throw new Error("The demo has been closed.");
    return (this.#simulator ??= await startSimulator({ now: this.parts.clock }));
  }
}
