import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { gatewayPort } from "@/bench/gateway";
import { load } from "@/bench/load";
import { memoryMbOf } from "@/bench/machine";
import { startUpstream } from "@/bench/upstream";
import { sum } from "@/lib/core/numbers";
import { openDatabase } from "@/lib/store/database";
import { holdNext } from "@/lib/testing/intercept";
import { memoryMbOfBoth, rig } from "./rig";

/** What a Node.js heap swings by between collections. */
const FLAT_MB = 100;

it("memory over a million calls", async () => {
  const upstream = await startUpstream();
  onTestFinished(() => upstream.stop());
  const { targets, counted, pids } = await gatewayPort(upstream.url, onTestFinished);
  const samples = [];
  while ((await counted()) < 1e6) {
    await load(targets[0], 10);
    samples.push(sum(pids.map(memoryMbOf)));
  }
  console.log("MB after each ten seconds:", samples.join(" "));
  expect(Math.max(...samples) - samples[1]).toBeLessThan(FLAT_MB);
});

it.each(["gatewayUrl", "url"])(
  "memory over a 1 GB stream to a slow reader, by %s",
  async (entrance) => {
    const { sim, forbrug, appAt, recovers } = await rig();
    const app = appAt(forbrug[entrance]);
    await app.call();
    const megabyte = Buffer.alloc(1e6, "a");
    void holdNext(sim).then((response) =>
      Readable.from(Array(1_000).fill(megabyte)).pipe(response),
    );

    const beforeMb = memoryMbOfBoth(forbrug);
    let [bytes, chunks, mostMb] = [0, 0, 0];
    for await (const chunk of (await app.open("/replikering/udtraek")).body) {
      bytes += chunk.length;
      if (chunks++ % 1_000 > 0) continue;
      await sleep(500);
      mostMb = Math.max(mostMb, memoryMbOfBoth(forbrug));
    }
    expect(bytes).toBe(1e9);
    expect(mostMb - beforeMb).toBeLessThan(FLAT_MB);
    await recovers(0, { beforeMb, mostMb });
  },
);

it("10,000 random paths and tokens", async () => {
  const { app, folder, recovers } = await rig();
  for (let round = 0; round < 100; round += 1) {
    const call = (_, index) =>
      app.call(
        `${index % 2 ? "/adresser" : ""}/${randomUUID()}`,
        index % 5 ? {} : { headers: { "x-api-key": randomUUID() } },
      );
    await Promise.all(Array.from({ length: 100 }, call));
  }
  await recovers(0);
  const db = await openDatabase({ dataDir: folder });
  onTestFinished(() => db.close());
  const rows = (await db.read.usageDay.count()) + (await db.read.errorDay.count());
  console.log("Rows of usage and errors:", rows);
  expect(rows).toBeLessThan(15);
});
