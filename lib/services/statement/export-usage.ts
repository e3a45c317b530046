import { setImmediate as nextTurn } from "node:timers/promises";
import type { Language } from "@/lib/core/language";
import { addDays, type DayRange } from "@/lib/core/periods";
import { byColumn, COUNT_COLUMNS } from "@/lib/core/usage/counts";
import { TRANSLATORS } from "@/lib/i18n/translators";
import type { Runtime } from "@/lib/runtime/current";
import { refuseAsBusy } from "@/lib/services/problem";
import { csvLines, toCsv } from "./csv";

const MOST_AT_ONCE = { inAll: 4, forAnAccount: 2 };
const DAYS_A_PIECE = 7;

/** A client that takes nothing for this long loses its place, and its download fails. */
export const STALL_MS = 30_000;

/** One row for each day, integration and channel that had traffic, read as the client takes them. */
export function exportUsage(
  runtime: Runtime,
  accountId: string,
  range: DayRange,
  language: Language,
): ReadableStream<Uint8Array> {
  const { exports } = runtime.bounds;
  const own = [...exports].filter((other) => other.accountId === accountId);
  if (exports.size >= MOST_AT_ONCE.inAll || own.length >= MOST_AT_ONCE.forAnAccount)
    refuseAsBusy("exports_busy");

  const place = { accountId };
  const pieces = piecesOf(runtime, accountId, range, language);
  let stall: NodeJS.Timeout;
  function leave() {
    clearTimeout(stall);
    exports.delete(place);
  }
  return new ReadableStream({
    start(stream) {
      exports.add(place);
      stall = setTimeout(() => {
        leave();
        stream.error(new Error("The client stopped reading an export."));
      }, STALL_MS).unref();
    },
    async pull(stream) {
      stall.refresh();
      const piece = await pieces.next().catch((error: unknown) => {
        leave();
        throw error;
      });
      if (!piece.done) return stream.enqueue(Buffer.from(piece.value));
      leave();
      stream.close();
    },
    cancel: leave,
  });
}

async function* piecesOf(
  { store }: Runtime,
  accountId: string,
  range: DayRange,
  language: Language,
) {
  const t = TRANSLATORS[language];
  const columns = ["day", "integration", "channel", ...COUNT_COLUMNS] as const;
  yield toCsv([columns.map((column) => t(`statement.columns.${column}`))], language);

  const integrations = await store.integrations.list(accountId);
  const names = new Map(integrations.map(({ id, name }) => [id, name]));
  const { compare } = new Intl.Collator(language);
  for (let { from } = range; from < range.until; from = addDays(from, DAYS_A_PIECE)) {
    // SQLite answers without yielding, and this thread also serves the proxy route.
    await nextTurn();
    const [until = range.until] = [addDays(from, DAYS_A_PIECE), range.until].sort();
    const sums = await store.demand.sums(accountId, { from, until }, [
      "day",
      "integrationId",
      "channel",
    ]);
    // Checks that connected no app each have an id of their own, and share a row.
    const joined = new Map<string, (typeof sums)[number]>();
    for (const sum of sums) {
      const id = [sum.day, names.has(sum.integrationId) && sum.integrationId, sum.channel].join();
      const counts = byColumn(COUNT_COLUMNS, (name) => sum[name] + (joined.get(id)?.[name] ?? 0));
      joined.set(id, { ...sum, ...counts });
    }
    const rows = [...joined.values()]
      .filter((row) => COUNT_COLUMNS.some((column) => row[column] > 0))
      .map((sum) => ({ ...sum, name: names.get(sum.integrationId) ?? t("statement.keyChecks") }))
      .sort((a, b) => compare(a.day, b.day) || compare(a.name, b.name))
      .map((row) => [
        row.day,
        row.name,
        row.channel,
        ...COUNT_COLUMNS.map((column) => row[column]),
      ]);
    if (rows.length > 0) yield csvLines(rows, language);
  }
}
