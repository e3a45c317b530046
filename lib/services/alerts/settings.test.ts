import { expect, test } from "vitest";
import { install } from "@/lib/testing/install";
import { addChannel } from "./add-channel";
import { setAlertSettings } from "./set-alert-settings";

test("a change of the settings leaves what it does not name", async () => {
  const { runtime, account, by } = await install();
  const set = (change) => setAlertSettings(runtime, account.id, change, by());
  await set({ levels: [50], muted: ["key", "cap"] });
  await Promise.all([
    set({ levels: [90] }),
    set({ topics: { forecast: false } }),
    set({ topics: { cap: true } }),
  ]);
  expect(await runtime.store.alerts.settings(account.id)).toEqual({
    levels: [90],
    muted: ["forecast", "key"],
  });
});

test("each hook has a name of its own, also if stored under the same", async () => {
  const { runtime, account, by, clock, db } = await install({
    env: { WEBHOOK_ALLOW_PRIVATE: "true" },
  });
  const names = async () =>
    (await runtime.store.alertChannels.list(account.id)).map(({ label }) => label);
  for (const name of [undefined, " ", "#ops"]) {
    const url = `http://127.0.0.1:9/${clock.advance(1)}`;
    await addChannel(runtime, account.id, { type: "slack", url, name, language: "en" }, by());
  }
  expect(await names()).toEqual(["127.0.0.1:9", "127.0.0.1:9 2", "#ops"]);
  await db.write((tx) => tx.alertChannel.updateMany({ data: { label: "Chat" } }));
  expect(await names()).toEqual(["Chat", "Chat 2", "Chat 3"]);
});
