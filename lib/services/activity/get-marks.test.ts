import { expect, it } from "vitest";
import { alertOf } from "@/lib/core/alerts/alert";
import { minuteOf } from "@/lib/core/periods";
import { noteChange } from "@/lib/store/ledger";
import { install } from "@/lib/testing/install";
import { getActivity } from "./get-activity";

it("marks incidents for anyone, and alerts and changes to caps and keys for members", async () => {
  const forbrug = await install({ plan: "basis", at: "2026-11-15T12:10:00Z" });
  const { runtime, account, db, clock } = forbrug;
  await forbrug.connect({ name: "CRM" });
  clock.set("2026-11-15T12:20:00Z");
  const blocked = alertOf("key.blocked", [], { integrations: ["CRM"] });
  await runtime.store.alerts.raise(account.id, blocked, [], new Date(clock.now()));
  const note = { kind: "member_removed", detail: { name: "colleague@example.com" } };
  await db.write((tx) => noteChange(tx, account.id, forbrug.by(), note));
  const minute = (time) => time && minuteOf(Date.parse(`2026-11-15T${time}Z`));
  const data = [
    ["10:00", "12:00"],
    ["11:50", "12:05"],
    ["12:15", null],
  ].map(([from, until]) => ({
    accountId: account.id,
    fromMinute: minute(from),
    untilMinute: minute(until),
    state: "slow",
    hurt: 12,
  }));
  await db.write((tx) => tx.incident.createMany({ data }));

  const marks = async (memberOf) =>
    (
      await getActivity(
        runtime,
        account.id,
        { from: "2026-11-15T12:00:00Z" },
        { language: "da", memberOf },
      )
    ).marks;
  expect(await marks(account)).toMatchObject([
    {
      kind: "incident",
      until: "2026-11-15T12:05:00.000Z",
      title: "Danadresse langsom, 12 kald ramt",
    },
    { kind: "change", title: "CRM tilsluttet", by: "owner@example.com" },
    { kind: "incident", until: null },
    { kind: "alert", at: "2026-11-15T12:20:00.000Z" },
  ]);
  expect((await marks(undefined)).map(({ kind }) => kind)).toEqual(["incident", "incident"]);
});
