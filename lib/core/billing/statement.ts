import type { Book } from "@/lib/core/ledger/book";
import { overageCallsBy, overageOf } from "@/lib/core/ledger/overage";
import { quotaOf } from "@/lib/core/ledger/quota";
import { toWholeOre, withVat, type Micros } from "./money";
import { PLANS, type Channel } from "./plans";
import { priceOf } from "./terms";

/** One integration's calls with one key, over a month. */
export interface KeyUsage {
  integrationId: string;
  keyId: string;
  channel: Channel;
  calls: number;
}

export interface UsageLine {
  /** Null for calls from before a key was connected, and for those made outside Forbrug since. */
  integrationId: string | null;
  channel: Channel;
  calls: number;
  overageCalls: number;
  /** What a call past the quota costs. Null where such calls are not billed. */
  unitPriceMicros: Micros | null;
  amountMicros: Micros;
}

/** Every amount is in whole øre, and the lines add up. */
export interface Statement {
  feeMicros: Micros;
  lines: UsageLine[];
  /** What the owner's own figure for the overage adds or takes away. */
  correctionMicros: Micros;
  subtotalMicros: Micros;
  vatMicros: Micros;
  totalMicros: Micros;
  /** Some key was first seen with its quota spent, so the true figures may be higher. */
  atLeast: boolean;
}

/** A month in the list of statements. It has totals once it has ended, if its plan is known. */
export interface ListedStatement {
  month: Book["month"];
  running: boolean;
  totals: Pick<Statement, "subtotalMicros" | "totalMicros" | "atLeast"> | null;
}

/** Callers to which `lineIdOf` gives the same id share a line. */
export function statementOf(
  book: Book,
  uses: readonly KeyUsage[],
  lineIdOf = (integrationId: string) => integrationId,
): Statement {
  // Rounding the running total, and not each line, keeps the sum of the lines true.
  let exactMicros = 0;
  const lines = countedLines(book, uses, lineIdOf).map((line) => {
    const before = toWholeOre(exactMicros);
    exactMicros += line.overageCalls * (line.unitPriceMicros ?? 0);
    return { ...line, amountMicros: toWholeOre(exactMicros) - before };
  });

  const feeMicros = toWholeOre(book.terms.feeMicros);
  const overageMicros = toWholeOre(overageOf(book));
  const subtotalMicros = feeMicros + overageMicros;
  const totalMicros = withVat(subtotalMicros);
  return {
    feeMicros,
    lines,
    correctionMicros: overageMicros - toWholeOre(exactMicros),
    subtotalMicros,
    vatMicros: totalMicros - subtotalMicros,
    totalMicros,
    atLeast: book.counters.some(({ atLeast }) => atLeast),
  };
}

type CountedLine = Omit<UsageLine, "amountMicros">;

/** One line for each caller and channel. Overage belongs to whoever made the calls past a quota. */
function countedLines(
  book: Book,
  uses: readonly KeyUsage[],
  lineIdOf: (integrationId: string) => string,
): CountedLine[] {
  const lines = new Map<string, CountedLine>();
  function lineOf(caller: string | null, channel: Channel): CountedLine {
    const integrationId = caller && lineIdOf(caller);
    const name = `${integrationId} ${channel}`;
    const empty = { integrationId, channel, calls: 0, overageCalls: 0, unitPriceMicros: null };
    const line = lines.get(name) ?? empty;
    lines.set(name, line);
    return line;
  }

  for (const { integrationId, channel, calls } of uses)
    lineOf(integrationId, channel).calls += calls;
  for (const counter of book.counters) {
    const { keyId, channel, adjustment, sharedAdjustment } = counter;
    const { billed, shared } = PLANS[quotaOf(book, counter).plan];
    // A shared bucket's adjustments are summed first, since one key's may cancel another's.
    lineOf(null, channel).calls += shared ? adjustment + sharedAdjustment : Math.max(0, adjustment);
    if (!billed) continue;

    const overage = overageCallsBy(book, counter);
    const users = uses.filter((use) => use.keyId === keyId && use.channel === channel);
    for (const caller of new Set([
      null,
      ...users.map((use) => use.integrationId),
      ...overage.keys(),
    ])) {
      const line = lineOf(caller, channel);
      line.overageCalls += overage.get(caller) ?? 0;
      line.unitPriceMicros = priceOf(book.terms, channel);
    }
  }

  const isOutside = (line: CountedLine) => Number(line.integrationId === null);
  return [...lines.values()]
    .filter(({ calls, overageCalls }) => calls > 0 || overageCalls > 0)
    .sort((a, b) => isOutside(a) - isOutside(b) || b.calls - a.calls);
}
