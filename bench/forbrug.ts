import { digestOf } from "@/lib/core/secrets/token";
import { Installation } from "@/lib/testing/installation";
import type { Settings } from "@/lib/testing/server-process";
import { CORES, pin } from "./machine";

/** Registers a clean-up, which runs when this part of the benchmark ends or fails. */
export type Defer = (cleanUp: () => Promise<unknown>) => void;

export async function startPinned(forbrug: Installation) {
  await forbrug.start();
  for (const pid of forbrug.server.pids) pin(pid, CORES.measured);
}

/** The built server on the measured core, with one account whose every call is weighed against a cap. */
export async function startForbrug(
  upstreamUrl: string,
  defer: Defer,
  integrations = 1,
  settings: Settings = {},
) {
  const forbrug = await Installation.create(upstreamUrl, settings);
  defer(() => forbrug.remove());
  await startPinned(forbrug);
  const account = await (await forbrug.claim()).createAccount("Benchmark");
  const tokens: string[] = [];
  for (let app = 1; app <= integrations; app += 1) {
    tokens.push((await account.connect(`App ${app}`, `dawa_live_${digestOf(String(app))}`)).token);
  }
  await account.setBudget({ mode: "cap_dkk", capDkk: "100000" });
  return {
    forbrug,
    account,
    tokens,
    counted: async () => (await account.usage()).total.calls,
    pids: forbrug.server.pids,
  };
}
