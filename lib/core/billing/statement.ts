import type { Book } from "@/lib/core/ledger/book";
import { overageCallsBy, overageOf } from "@/lib/core/ledger/overage";
import { roundMicros, withVat, type Micros } from "./money";
import { type Channel } from "./plans";
import { priceOf } from "./terms";
import type { Source } from "@/lib/core/planning/meter";

/** One integration's calls with one key, over a month. */
export interface Use extends Source {
  integrationId: string;
  calls: number;
}

export interface UsageLine {
  /** Null for outside calls. */
  integrationId: string | null;
  channel: Channel;
  calls: number;
  overageCalls: number;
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

const toØre = (micros: Micros) => roundMicros(micros, 2);

export function statementOf(book: Book, uses: readonly Use[]): Statement {
  // Rounding the running total, and not each line, keeps the sum of the lines true.
  let exactMicros = 0;
  const lines = exactLines(book, uses).map((line) => {
    const before = toØre(exactMicros);
    return { ...line, amountMicros: toØre((exactMicros += line.amountMicros)) - before };
  });

  const feeMicros = toØre(book.terms.feeMicros);
  const overageMicros = toØre(overageOf(book));
  const subtotalMicros = feeMicros + overageMicros;
  const totalMicros = withVat(subtotalMicros);
  return {
    feeMicros,
    lines,
    correctionMicros: overageMicros - toØre(exactMicros),
    subtotalMicros,
    vatMicros: totalMicros - subtotalMicros,
    totalMicros,
    atLeast: book.counters.some(({ atLeast }) => atLeast),
  };
}

/** Overage belongs to whoever made the calls past the quota. */
function exactLines(book: Book, uses: readonly Use[]): UsageLine[] {
  const { terms, counters } = book;
  const lines = new Map<string, UsageLine>();
  function add(integrationId: string | null, channel: Channel, calls: number, billed: number) {
    const name = `${integrationId} ${channel}`;
    const empty = { integrationId, channel, calls: 0, overageCalls: 0, amountMicros: 0 };
    const line = lines.get(name) ?? empty;
    line.calls += calls;
    line.overageCalls += billed;
    line.amountMicros += billed * priceOf(terms, channel);
    lines.set(name, line);
  }

  for (const { integrationId, channel, calls } of uses) add(integrationId, channel, calls, 0);
  for (const counter of counters) {
    const { channel, adjustment, sharedAdjustment } = counter;
    // In a shared bucket one key's adjustment may undo another's.
    add(null, channel, Math.max(0, adjustment) + sharedAdjustment, 0);
    for (const [caller, calls] of overageCallsBy(book, counter)) add(caller, channel, 0, calls);
  }

  const isOutside = (line: UsageLine) => Number(line.integrationId === null);
  return [...lines.values()]
    .filter(({ calls, overageCalls }) => calls > 0 || overageCalls > 0)
    .sort((a, b) => isOutside(a) - isOutside(b) || b.calls - a.calls);
}
