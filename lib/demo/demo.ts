import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Language } from "@/lib/core/language";
import { startMs } from "@/lib/core/periods";
import { queue } from "@/lib/queue";
import { Simulator } from "@/lib/simulator";
import { LiveTraffic, sendCall, sendLiveCall } from "./live-traffic";
import type { DemoParts } from "./parts";
import { LATENCY_MS, resume } from "./resume";
import { historyFor } from "./scenario-history";
import { SCENARIOS, type ScenarioName } from "@/lib/core/demo-scenarios";
import { checkoutOf, integrationsOf, toStored } from "./integrations";

/** After such a pause no call is in flight, and another replica may have counted or jumped. */
const STALE_MS = 2_000;

/** One refusal is no finding, so the visitor limit opens with enough of them to be one. */
const REFUSED_VISITORS = 60;

const POLL_MS = 50;
/** Ten seconds. A rewrite takes about two. */
const POLLS_UNTIL_ABANDONED = 200;

/** What runs for one demo account: its simulator and its traffic. */
export class Demo {
  readonly #simulator: Simulator;
  #lastUsedMs = -Infinity;
  #closed = false;
  #whole?: Promise<boolean>;
  readonly #traffic: LiveTraffic;
  /** Jumps and live calls, which must not overlap. */
  readonly #inTurn = queue();
  /** Uses of the simulator, so that no caller meets it halfway through a change. */
  readonly #withSimulator = queue();

  constructor(
    private readonly parts: DemoParts,
    private readonly accountId: string,
  ) {
    this.#simulator = new Simulator(parts.clock);
    this.#traffic = new LiveTraffic(parts.clock, () => {
      this.#inTurn(() => sendLiveCall(parts, accountId)).catch((err: unknown) =>
        parts.log.warn({ err }, "A demo's live call failed"),
      );
    });
  }

  /** Plays the provider for a call that a gateway has counted. */
  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    (await this.#current()).listener(request, response);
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
      const exhaustLimit = await this.#withSimulator(() => this.#stage(name, language));
      if (!exhaustLimit) return;
      await parts.gateway.forgetCallers();
      // Forbrug learns of the provider's side as it always does: from a reply.
      exhaustLimit();
      const length = SCENARIOS[name].refusal === "rate_limit_per_visitor" ? REFUSED_VISITORS : 1;
      await Promise.all(
        Array.from({ length }, () => sendCall(parts, checkoutOf(parts.secrets, accountId))),
      );
      await parts.gateway.flush(accountId);
      this.#traffic.stop();
      this.watch();
    });
  }

  /**
   * Waits until no replica is rewriting the demo, and starts it afresh if one died halfway.
   * False if it has been deleted.
   */
  whole(): Promise<boolean> {
    return (this.#whole ??= this.#untilWhole().finally(() => (this.#whole = undefined)));
  }

  async #untilWhole(): Promise<boolean> {
    for (let poll = 1; ; poll += 1) {
      const demo = await this.parts.store.demo.find(this.accountId);
      if (demo?.demoScenario !== null) return demo !== null;
      if (poll % POLLS_UNTIL_ABANDONED === 0) await this.jump("normal");
      // A jump of this process is waited out, however long it takes.
      await Promise.all([this.#inTurn(() => {}), sleep(POLL_MS)]);
    }
  }

  close(): Promise<void> {
    return this.#inTurn(() => {
      this.#closed = true;
      this.#traffic.stop();
    });
  }

  /** Returns what uses up the scenario's limit, or nothing if another jump or a deletion took over. */
  async #stage(name: ScenarioName, language: Language) {
    const { parts, accountId } = this;
    const { clock, secrets, store } = parts;
    // A reply from before the jump would correct the new counts to the old.
    if (this.#lastUsedMs > 0) await sleep(3 * LATENCY_MS);

    const scenario = SCENARIOS[name];
    const own = integrationsOf(secrets, accountId);
    const history = historyFor(scenario, own, clock());
    const firstMs = Math.min(...history.months.map(({ month }) => startMs(month)));
    const integrations = own.map((each, index) =>
      toStored(secrets, each, language, new Date(firstMs + index)),
    );
    if (scenario.ownLimit && integrations[0])
      integrations[0].options.monthlyLimit = scenario.ownLimit;
    const staged = await store.demo.stage(accountId, {
      scenario: name,
      budget: scenario.budget,
      integrations,
      history,
    });
    if (!staged) return undefined;

    const exhaustLimit = await resume(parts, accountId, this.#simulator);
    this.#lastUsedMs = clock();
    return exhaustLimit;
  }

  #current(): Promise<Simulator> {
    return this.#withSimulator(async () => {
      if (this.#closed) throw new Error("The demo has been closed.");
      const simulator = this.#simulator;
      const nowMs = this.parts.clock();
      if (nowMs - this.#lastUsedMs > STALE_MS) await resume(this.parts, this.accountId, simulator);
      this.#lastUsedMs = nowMs;
      return simulator;
    });
  }
}
