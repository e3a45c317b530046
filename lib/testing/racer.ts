// The program that each process of a `race` runs.
import { once } from "node:events";
import type { Config } from "@/lib/config";
import { nodeEntrance } from "@/lib/gateway/entrances/node";
import { createRuntime } from "@/lib/runtime/create";
import { clientAddress } from "@/lib/server/client-address";
import { listen } from "@/lib/server/listen";
import { deliverDue } from "@/lib/services/alerts/deliver";
import { watchStatus } from "@/lib/services/alerts/watch";
import { connect } from "@/lib/store/connect";
import { migrate } from "@/lib/store/migrate";
import { AppClient, statuses } from "./app-client";

export type Task = keyof typeof TASKS;
export type Report = "started" | "waiting" | { result: unknown };

async function ask(report: Report) {
  process.send!(report);
  return (await once(process, "message"))[0];
}

const meetOthers = () => ask("waiting");

/** The same function, but each call first waits until every racer has come as far. */
const together =
  <Args extends unknown[], Result>(step: (...args: Args) => Promise<Result>) =>
  (...args: Args) =>
    meetOthers().then(() => step(...args));

const TASKS = {
  /** Every racer has found a migration pending before any applies it. */
  async migrate(config: Config, { folder }: { folder: string }) {
    const db = await connect(config, "maintenance");
    db.writeSql = together(db.writeSql.bind(db)) as typeof db.writeSql;
    await migrate(db, folder);
  },

  /** Every racer has found an alert new before any stores it, and due before any claims it. */
  async alert(config: Config, { nowMs, accountId }: { nowMs: number; accountId: string }) {
    const runtime = await createRuntime(config, () => nowMs);
    const { alerts, outbox } = runtime.store;
    alerts.raise = together(alerts.raise);
    outbox.claim = together(outbox.claim);
    await watchStatus(runtime, accountId);
    await deliverDue(runtime);
  },

  /** Makes `calls` calls at once through a gateway of its own, and counts their statuses. */
  async burst(config: Config, input: { nowMs: number; token: string; calls: number }) {
    const runtime = await createRuntime(config, () => input.nowMs);
    const addressOf = clientAddress(config.trustedProxies);
    const entrance = nodeEntrance(runtime.gateway.handle, console.error, addressOf);
    const { server } = await listen(entrance, { host: "127.0.0.1", port: 0 });
    const { port } = server.address() as { port: number };
    const app = new AppClient(() => `http://127.0.0.1:${port}`, input.token);
    await meetOthers();
    const answers = await app.burst(input.calls);
    await runtime.close();
    return statuses(answers);
  },
};

const { task, config, input } = await ask("started");
process.send!({ result: await TASKS[task as Task](config, input) });
