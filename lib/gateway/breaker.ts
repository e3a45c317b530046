import type { Exchange } from "./exchange";

const FAILURES_IN_A_ROW = 5;
const TRIAL_GAP_MS = 1_000;
/** However busy the others are, each circuit gets a trial this often, so all are back within 5 s. */
const LONGEST_TRIAL_GAP_MS = 4_000;

interface Circuit {
  /** In a row. */
  failures: number;
  triedMs: number;
}

interface Upstream extends Circuit {
  /** Only those whose last call failed. */
  circuits: Map<string, Circuit>;
}

/** Anyone can use a browser token, so what its calls do must not stop the shop's own server. */
const circuitNameOf = ({ call, caller }: Exchange) =>
  `${call.integrationId} ${call.endpoint} ${Boolean(caller.origins)}`;

const upstreamOf = ({ caller }: Exchange) => caller.demoPass ?? caller.upstream;

/**
 * Stops sending calls that are bound to fail. Each integration has a circuit for each endpoint, and
 * only its own failures open it: five in a row, or one if the provider's last five calls all failed.
 */
export class Breaker {
  /** Empty while all is well. */
  readonly #upstreams = new Map<string, Upstream>();

  /** An open circuit lets about one call a second through, as a trial. */
  verdictOn(exchange: Exchange, nowMs: number): "closed" | "trial" | "open" {
    if (this.#upstreams.size === 0 || exchange.call.isKeyCheck) return "closed";
    const upstream = this.#upstreams.get(upstreamOf(exchange));
    const circuit = upstream?.circuits.get(circuitNameOf(exchange));
    if (!upstream || !circuit) return "closed";
    const isDown = upstream.failures >= FAILURES_IN_A_ROW;
    if (!isDown && circuit.failures < FAILURES_IN_A_ROW) return "closed";

    const isDue = ({ triedMs }: Circuit, gapMs: number) => Math.abs(nowMs - triedMs) >= gapMs;
    if (!isDue(isDown ? upstream : circuit, TRIAL_GAP_MS) && !isDue(circuit, LONGEST_TRIAL_GAP_MS))
      return "open";
    circuit.triedMs = upstream.triedMs = nowMs;
    return "trial";
  }

  noteFailure(exchange: Exchange, nowMs: number): void {
    const upstream = this.#upstreams.get(upstreamOf(exchange)) ?? {
      failures: 0,
      triedMs: 0,
      circuits: new Map<string, Circuit>(),
    };
    const circuit = upstream.circuits.get(circuitNameOf(exchange)) ?? { failures: 0, triedMs: 0 };
    this.#upstreams.set(upstreamOf(exchange), upstream);
    upstream.circuits.set(circuitNameOf(exchange), circuit);
    for (const each of [upstream, circuit]) {
      each.failures += 1;
      // Once it is open, calls that time out must not keep putting off the next trial.
      if (each.failures <= FAILURES_IN_A_ROW) each.triedMs = nowMs;
    }
  }

  noteSuccess(exchange: Exchange): void {
    if (this.#upstreams.size === 0) return;
    const upstream = this.#upstreams.get(upstreamOf(exchange));
    if (!upstream) return;
    upstream.failures = 0;
    upstream.circuits.delete(circuitNameOf(exchange));
    if (upstream.circuits.size === 0) this.#upstreams.delete(upstreamOf(exchange));
  }
}
