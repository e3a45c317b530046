import type { Plan } from "./plans";
import { Simulator } from "./simulator";

export type { KeyKind, KeyStatus } from "./keys";
export type { Cap, Channel, Limits, Plan } from "./plans";
export { LIMITS, VISITOR_MINUTE_LIMIT } from "./plans";
export { Simulator };

export interface SimulatorOptions {
  plan?: Plan;
  now?: () => number;
  port?: number;
}

/** Starts a stand-in for the provider. It shares no code with the rest of Forbrug. */
export async function startSimulator(options: SimulatorOptions = {}): Promise<Simulator> {
  const simulator = new Simulator(options.now ?? Date.now);
  simulator.setPlan(options.plan ?? "hobby");
  await simulator.listen(options.port ?? 0);
  return simulator;
}
