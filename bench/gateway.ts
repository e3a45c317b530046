import { figure, printTable } from "./figures";
import { startForbrug, type Defer } from "./forbrug";
import { PLAIN_ROUTE, preparePeers } from "./peers";
import { ratioOf, rowOf, takeTurns, type Result, type Schedule, type StartProxy } from "./rounds";

export const forbrugProxy: StartProxy = async (upstreamUrl, defer) => {
  const { forbrug, tokens, ...proxy } = await startForbrug(upstreamUrl, defer);
  const targets = [
    { name: "Forbrug, gateway port", urls: [forbrug.gatewayUrl], tokens },
    { name: "Forbrug, Next.js route", urls: [forbrug.url], tokens },
  ];
  return { ...proxy, targets };
};

export async function benchGateway(schedule: Schedule, defer: Defer) {
  const [port, route, ...peers] = await takeTurns(
    [forbrugProxy, ...preparePeers()],
    schedule,
    defer,
  );
  if (!port || !route) return;
  const lead = (peer: Result) =>
    `${figure(ratioOf(peer.name === PLAIN_ROUTE ? route : port, peer), 2)}×`;
  printTable([
    ...[port, route].map((own) => ({ ...rowOf(own), "Forbrug serves": "" })),
    ...peers.map((peer) => ({ ...rowOf(peer), "Forbrug serves": lead(peer) })),
  ]);
}
