import { startForbrug, type Defer } from "./forbrug";
import type { Target } from "./load";
import { memoryMbOf } from "./machine";

/** A running proxy. `counted` is for one that keeps a count, which the run then checks. */
export interface Proxy {
  name: string;
  targets: Target[];
  counted?: () => Promise<number>;
  memoryMb: () => number;
}

/** Starts a proxy in front of the upstream, and hands `defer` whatever will stop it. */
type StartProxy = (upstreamUrl: string, defer: Defer) => Promise<Proxy>;

export const forbrugProxy: StartProxy = async (upstreamUrl, defer) => {
  const { forbrug, account } = await startForbrug(upstreamUrl, defer);
  const { token } = await account.connect("Checkout", `dawa_live_${"0".repeat(32)}`);
  // Every call is overage, so each is weighed against this cap, and none reaches it.
  await account.setBudget({ mode: "cap_dkk", capDkk: "100000" });
  return {
    name: "Forbrug",
    targets: [
      { name: "Forbrug, gateway port", url: forbrug.gatewayUrl, token },
      { name: "Forbrug, Next.js route", url: forbrug.url, token },
    ],
    counted: async () => (await account.usage()).total.calls,
    memoryMb: () => memoryMbOf(forbrug.server.pid),
  };
};

/** To measure a peer in the same rounds, add it here. */
export const PROXIES: StartProxy[] = [forbrugProxy];
