import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer as createHttps } from "node:https";
import { connect, createServer, type AddressInfo, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { median } from "@/lib/core/numbers";
import { loopbackCertificate } from "@/lib/testing/certificate";
import { figure, printTable } from "./figures";
import { startForbrug, type Defer } from "./forbrug";
import type { Schedule } from "./rounds";
import { replyHeaders } from "./upstream";

const ROUND_TRIP_MS = 20;
const GAP_MS = 10_000;

async function portOf(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return (server.address() as AddressInfo).port;
}

/** Delays each direction by half a round trip, and a new connection by the whole one of TCP's handshake. */
function distanceTo(port: number): Server {
  function relay(from: Socket, to: Socket, notBeforeMs = 0) {
    let last = Promise.resolve();
    function later(action: () => unknown) {
      const due = sleep(Math.max(0, notBeforeMs - performance.now()) + ROUND_TRIP_MS / 2);
      last = last.then(() => due).then(() => void action());
    }
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("close", () => later(() => to.end())).on("error", () => {});
  }
  return createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    relay(near, far, performance.now() + ROUND_TRIP_MS);
    relay(far, near);
  });
}

/** A shop that calls every ten seconds on a new connection, as PHP does, to a provider 20 ms away. */
export async function benchQuietShop({ rounds }: Schedule, defer: Defer) {
  const folder = await mkdtemp(join(tmpdir(), "forbrug-bench-"));
  defer(() => rm(folder, { recursive: true }));
  const { key, cert, certFile } = loopbackCertificate(folder);

  const rows = [75, 5].map(async (idleSeconds, index) => {
    const provider = createHttps(
      { key, cert, keepAliveTimeout: idleSeconds * 1000 },
      (_, response) => response.writeHead(200, replyHeaders()).end("[]"),
    );
    const providerUrl = `https://127.0.0.1:${await portOf(distanceTo(await portOf(provider)))}`;
    const { forbrug, tokens } = await startForbrug(providerUrl, defer, 1, {
      NODE_EXTRA_CA_CERTS: certFile,
    });

    async function timeMs(url: string) {
      const headers = ["-H", `X-Api-Key: ${tokens[0]}`, "-H", "Cache-Control: no-store"];
      const options = [
        "-sSf",
        "--noproxy",
        "*",
        "--cacert",
        certFile,
        "-o",
        "/dev/null",
        "-w",
        "%{time_total}",
      ];
      const { stdout } = await promisify(execFile)("curl", [
        ...options,
        ...headers,
        `${url}/autocomplete?q=a`,
      ]);
      return Number(stdout) * 1000;
    }
    await sleep(index * 2_000);
    await timeMs(forbrug.gatewayUrl);
    const [direct, through]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round += 1) {
      await sleep(GAP_MS);
      through.push(await timeMs(forbrug.gatewayUrl));
      direct.push(await timeMs(providerUrl));
    }
    return {
      "The provider closes idle connections after": `${idleSeconds} s`,
      "Directly, ms": figure(median(direct)),
      "Through Forbrug, ms": figure(median(through)),
      "As fast": `${figure(median(direct) / median(through), 2)}×`,
    };
  });
  printTable(await Promise.all(rows));
}
