import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { seededRandom } from "@/lib/demo/random";
import { statuses } from "@/lib/testing/app-client";
import { emptyDatabase } from "@/lib/testing/database";
import { Installation } from "@/lib/testing/installation";
import { LENT_POSTGRES } from "@/lib/testing/lent-postgres";
import { CLIENTS, DATABASES, rig, underLoad } from "./rig";

it("SIGKILL at 50 random moments", async () => {
  const { forbrug, app, allow, audit, recovers } = await rig();
  const random = seededRandom("kills");
  for (let kill = 1; kill <= 50; kill += 1) {
    // Some rounds reach the cap before they are killed, and some do not.
    await allow(Math.ceil(200 * random()));
    await underLoad([app], () =>
      sleep(20 + 400 * random()).then(() => forbrug.server.stop("SIGKILL")),
    );
    await forbrug.start();
    await audit(kill * CLIENTS);
  }
  await allow(1);
  await recovers(50 * CLIENTS);
});

it("SIGTERM under load", async () => {
  const { sim, forbrug, app, audit, recovers } = await rig();
  sim.latencyMs = 50;
  const outcomes = await underLoad([app], async () => {
    await sleep(1_000);
    expect(await forbrug.server.stop()).toBe(0);
  });
  await forbrug.start();
  expect((await audit(0)).received).toBe(outcomes.served);
  await recovers(0, outcomes);
});

describe.each(DATABASES)("%s", (database) => {
  it("two replicas share one cap, and one is killed", async () => {
    const { forbrug, app, appAt, allow, audit, recovers } = await rig(database);
    const replica = await forbrug.replica();
    onTestFinished(() => replica.remove());
    await replica.start();
    const apps = [app, appAt(replica.gatewayUrl)];

    await allow(1_000);
    const answers = await Promise.all(apps.map((each) => each.burst(800)));
    expect(statuses(answers.flat())).toEqual({ 200: 1_000, 429: 600 });
    await audit(0);

    await allow(100_000);
    const outcomes = await underLoad(apps, async () => {
      await sleep(1_000);
      await replica.server.stop("SIGKILL");
      await sleep(1_000);
    });
    await recovers(CLIENTS, outcomes);
  });

  it("first starts are killed, and then three start together", async () => {
    const first = await Installation.create(
      "http://127.0.0.1:9",
      await emptyDatabase(database === "SQLite" ? "" : LENT_POSTGRES),
    );
    const all = [first, await first.replica(), await first.replica()];
    for (const each of all) onTestFinished(() => each.remove());
    for (let afterMs = 150; afterMs < 950; afterMs += 50) {
      first.spawn();
      await sleep(afterMs);
      await first.server.stop("SIGKILL");
    }
    await Promise.all(all.map((each) => each.start()));
    expect(await (await first.claim()).createAccount("Shop")).toHaveProperty("id");
  });
});
