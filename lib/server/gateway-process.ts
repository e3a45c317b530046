import { setFlagsFromString } from "node:v8";
import { pino } from "pino";
import type { Config } from "@/lib/config";
import { StartError } from "@/lib/start-error";
import { nodeEntrance } from "@/lib/gateway/entrances/node";
import { loadSecrets } from "@/lib/runtime/load-secrets";
import { openGateway } from "@/lib/runtime/open-gateway";
import { waitForDatabase } from "@/lib/runtime/prepare-database";
import { connect } from "@/lib/store/connect";
import { settingStore } from "@/lib/store/settings";
import { clientAddress } from "./client-address";
import { limitHeapGrowth } from "./heap";
import { callMonitor } from "./monitor";
import { listen } from "./listen";
import { PATIENCE_MS, stopOnSignal } from "./stop-on-signal";
import { Supervisor, type Command } from "./supervisor";

/** Serves the gateway port and, given the command that runs it, keeps a dashboard beside it. */
export async function serveGateway(config: Config, dashboard?: Command): Promise<void> {
  if (!config.gateway)
    throw new StartError('GATEWAY_PORT is "off", so there is no gateway to run.');
  // V8 sees a batch of calls outlive a collection, and then allocates every later call as if it
  // were long-lived. That makes each collection three times as slow.
  setFlagsFromString("--no-allocation-site-pretenuring");
  limitHeapGrowth(50);

  const log = pino({ level: config.logLevel, name: "gateway" });
  await waitForDatabase(config, log);
  const db = await connect(config);
  const secrets = await loadSecrets(config, settingStore(db));
  const demoUrl = dashboard ? config.localUrl : config.publicUrl;
  const supervisor = dashboard && new Supervisor(dashboard, log, () => stop(1));
  const onFailure = supervisor?.onDatabaseFailure;
  const { gateway } = openGateway({
    config,
    clock: Date.now,
    log,
    db,
    secrets,
    demoUrl,
    onFailure,
  });

  const onFault = (err: unknown) => log.error({ err }, "A reply failed");
  const entrance = nodeEntrance(gateway.handle, onFault, clientAddress(config.trustedProxies));
  const listener = await listen(entrance, config.gateway, "GATEWAY_");
  log.info(config.gateway, "Started");
  callMonitor(config, gateway.canCount, log);

  const stop = stopOnSignal(log, async () => {
    gateway.pacer.close();
    await Promise.all([
      listener.close(PATIENCE_MS).then(() => gateway.close()),
      supervisor?.stop(PATIENCE_MS + 1_000),
    ]);
    await db.close();
  });
  supervisor?.start();
}
