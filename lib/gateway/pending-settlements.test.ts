import fc from "fast-check";
import { expect, it } from "vitest";
import { listedTerms } from "@/lib/core/billing/terms";
import { issueTicket } from "@/lib/core/ledger/admission";
import { copyBook, counterOf } from "@/lib/core/ledger/book";
import { addCalls } from "@/lib/core/ledger/count";
import { affectsAdmission } from "@/lib/core/ledger/settlement";
import { UsageDelta } from "@/lib/core/ledger/usage-delta";
import { minuteOf } from "@/lib/core/periods";
import { NOT_COUNTED, UNANSWERED } from "@/lib/core/provider/reading";
import { PendingSettlements } from "./pending-settlements";
import { post } from "./posting";

const MONTH = "2026-11";
const START_MS = Date.UTC(2026, 10, 10, 12, 0, 59);
const QUOTAS = { api: 60_000, mcp: 5_000 };

/** Admits the calls 40 ms apart, across the turn of a minute, and makes up their replies. */
function inFlight(calls) {
  const terms = listedTerms("basis");
  const book = { month: MONTH, budget: { mode: "none" }, terms, counters: [], integrations: [] };
  const settlements = calls.map(({ keyId, channel, fate, lag, remaining }, index) => {
    const counter = counterOf(book, keyId, channel);
    if (counter.calls === 0) addCalls(book, counter, keyId, 1_000);
    Object.assign(counter, { quota: QUOTAS[channel], confirmed: true });
    const call = { integrationId: keyId, keyId, channel, endpoint: "adresser", isKeyCheck: false };
    const ticket = issueTicket(book, call, START_MS + 40 * index);
    const usage = { limit: QUOTAS[channel], used: counter.calls - lag, exact: true };
    const headroom = { limit: 1_700, remaining, minute: minuteOf(ticket.admittedMs) };
    const reading = fate ?? { counted: true, month: MONTH, usage, headroom };
    return { call, ticket, reading, superseded: 0 };
  });
  return { book, settlements };
}

function merged(book, settlements) {
  const pending = new PendingSettlements();
  for (const each of settlements)
    pending.add({ ...each }, affectsAdmission(book, each.ticket, each.reading));
  return pending.take();
}

async function countersAfter(book, settlements) {
  const books = new Map([[MONTH, copyBook(book)]]);
  const batch = { applicants: [], reports: [], settlements, delta: new UsageDelta() };
  await post({ writeBook() {}, addDelta() {} }, books, { ...batch, nowMs: START_MS + 3_000 });
  return books.get(MONTH).counters;
}

it("leaves the counters as settling each reply by itself would", async () => {
  const call = fc.record({
    keyId: fc.constantFrom("a", "b"),
    channel: fc.constantFrom("api", "api", "api", "mcp"),
    fate: fc.option(fc.constantFrom(NOT_COUNTED, UNANSWERED, { counted: true })),
    lag: fc.integer({ min: -1, max: 3 }),
    remaining: fc.nat(2),
  });
  const calls = fc
    .array(call, { maxLength: 60, size: "max" })
    .map((all) =>
      all.map((each, index) => ({ ...each, fate: index % 5 === 0 ? each.fate : null })),
    );
  const agrees = fc.asyncProperty(calls, async (calls) => {
    const { book, settlements } = inFlight(calls);
    expect(await countersAfter(book, merged(book, settlements))).toEqual(
      await countersAfter(book, settlements),
    );
  });
  await fc.assert(agrees, { seed: 8000, numRuns: 500 });
});

it("keeps one reply for each key and minute while the counts only rise", () => {
  const calls = Array.from({ length: 50 }, (_, index) => ({
    keyId: `key ${index % 2}`,
    channel: "api",
    lag: 0,
    remaining: 1_000 - index,
  }));
  const { book, settlements } = inFlight(calls);
  expect(merged(book, settlements).map(({ superseded }) => superseded)).toEqual([12, 11, 12, 11]);
});
