import { figure, printTable } from "./figures";
import { startForbrug, type Defer } from "./forbrug";
import { PLAIN_ROUTE, preparePeers } from "./peers";
import { ratioOf, rowOf, takeTurns, type Result, type Schedule, type StartProxy } from "./rounds";

/** Like each peer, each entrance gets a process of its own. */
const entrance =
  (name: string, address: "gatewayUrl" | "url"): StartProxy =>
  async (upstreamUrl, defer) => {
    const { forbrug, tokens, ...proxy } = await startForbrug(upstreamUrl, defer);
    return { ...proxy, targets: [{ name, urls: [forbrug[address]], tokens }] };
  };

export const gatewayPort = entrance("Forbrug, gateway port", "gatewayUrl");

export async function benchGateway(schedule: Schedule, defer: Defer) {
  // The machine's speed drifts, so the port's turn is next to those of the floor and Redis.
  const [route, port, ...peers] = await takeTurns(
    [entrance("Forbrug, Next.js route", "url"), gatewayPort, ...preparePeers()],
    schedule,
    defer,
  );
  if (!port || !route) return;
  const own = (peer: Result) => (peer.name === PLAIN_ROUTE ? route : port);
  const withRatios = (result: Result, serves = "", perCpu = "") => ({
    ...rowOf(result),
    "Forbrug serves": serves,
    "For a CPU second": perCpu,
  });
  printTable([
    ...[port, route].map((result) => withRatios(result)),
    ...peers.map((peer) =>
      withRatios(
        peer,
        `${figure(ratioOf(own(peer), peer), 2)}×`,
        `${figure(ratioOf(peer, own(peer), "cpuMicros"), 2)}×`,
      ),
    ),
  ]);
}
