import { open, readlink } from "node:fs/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { prepareDatabase } from "@/lib/runtime/prepare-database";
import { emptyDatabase } from "@/lib/testing/database";
import { connect } from "./connect";
import { openDatabase } from "./database";

/** Two connections, as the two processes have, on a disk whose syncs the test decides. */
async function withDisk(sync) {
  const at = { dataDir: (await emptyDatabase("")).DATA_DIR };
  await prepareDatabase(at);
  const [dashboard, gateway] = [await openDatabase(at), await connect(at)];
  const [file, synced] = [await open(import.meta.filename), []];
  const spy = vi
    .spyOn(Object.getPrototypeOf(file), "datasync")
    .mockImplementation(async function () {
      synced.push(await readlink(`/proc/self/fd/${this.fd}`));
      await sync();
    });
  onTestFinished(async () => {
    spy.mockRestore();
    await Promise.all([file.close(), dashboard.close(), gateway.close()]);
  });
  const count = (name) =>
    gateway.writeSql((sql) =>
      sql(`INSERT INTO "Setting" ("name", "value") VALUES (?, '')`, [name]),
    );
  const change = () =>
    dashboard.write((tx) => tx.setting.create({ data: { name: "cap", value: "" } }));
  return { synced, count, change };
}

it("answers a change only once it is on the disk, and holds no lock meanwhile", async () => {
  let finishSync;
  const disk = new Promise((resolve) => (finishSync = resolve));
  const { synced, count, change } = await withDisk(() => disk);
  const answered = vi.fn();
  const changing = change().then(answered);
  await expect.poll(() => synced).toEqual([expect.stringMatching(/forbrug\.db-wal$/)]);
  await count("call");
  expect(answered).not.toHaveBeenCalled();
  finishSync();
  await changing;
});

it("puts counts on the disk afterwards, many at a time", async () => {
  const { synced, count } = await withDisk(() => {});
  for (const name of "abcdef") await count(name);
  expect(synced).toEqual([]);
  await expect.poll(() => synced, { timeout: 10_000 }).toHaveLength(1);
});

it("fails a change, and a later count, when the disk does not take them", async () => {
  const { count, change } = await withDisk(() => Promise.reject(new Error("EIO")));
  await expect(change()).rejects.toThrow("EIO");
  let calls = 0;
  const outcome = () => count(`call ${(calls += 1)}`).catch(String);
  await expect.poll(outcome, { timeout: 10_000 }).toBe("Error: EIO");
});
