import { dayOf, MINUTE_MS } from "@/lib/core/periods";
import type { Tally } from "@/lib/core/tally";
import type { Transaction } from "./database";
import { upsertInto } from "./upsert";

/** The `integrationId` of a busiest minute that covers the whole account. */
export const WHOLE_ACCOUNT = "";

const addDays = upsertInto("UsageDay", "add", {
  key: ["day", "integrationId", "keyId", "channel", "endpoint"],
  values: ["calls", "errors", "refused", "timed", "latencyMs"],
});

const addMinutes = upsertInto("UsageMinute", "add", {
  key: ["minute", "integrationId"],
  values: ["calls", "errors", "refused"],
});

const addErrors = upsertInto("ErrorDay", "add", {
  key: ["day", "integrationId", "code"],
  values: ["count"],
});

const addSignals = upsertInto("SignalDay", "add", {
  key: ["day", "integrationId", "keyId", "channel", "signal"],
  values: ["count"],
});

export async function addTally(tx: Transaction, accountId: string, tally: Tally): Promise<void> {
  await addDays(tx, accountId, [...tally.days.values()]);
  await addErrors(tx, accountId, [...tally.errors.values()]);

  await addSignals(tx, accountId, [...tally.signals.values()]);
  const minutes = [...tally.minutes.values()];
  await addMinutes(tx, accountId, minutes);
  for (const minute of new Set(minutes.map((row) => row.minute))) {
    await raiseBusiestMinute(tx, accountId, minute);
  }

  for (const [id, state] of tally.keyStates) {
    await tx.providerKey.updateMany({ where: { id }, data: { state } });
  }
}

/** Minute rows are short-lived, so a day's record is kept up as they grow. */
async function raiseBusiestMinute(tx: Transaction, accountId: string, minute: number) {
  const day = dayOf(minute * MINUTE_MS);
  await tx.$executeRaw`
    WITH "rows" AS (
      SELECT * FROM "UsageMinute"
      WHERE "accountId" = ${accountId} AND "minute" = ${minute} AND "calls" > 0
    )
    INSERT INTO "BusiestMinute" ("accountId", "day", "integrationId", "minute", "calls")
    SELECT "accountId", ${day}, "integrationId", "minute", "calls" FROM "rows"
    UNION ALL
    SELECT "accountId", ${day}, ${WHOLE_ACCOUNT}, "minute", SUM("calls") FROM "rows"
    GROUP BY "accountId", "minute"
    ON CONFLICT ("accountId", "day", "integrationId") DO UPDATE
    SET "minute" = excluded."minute", "calls" = excluded."calls"
    WHERE excluded."calls" > "BusiestMinute"."calls"`;
}
