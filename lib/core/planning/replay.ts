import { limitsOf, counterOf, type Book } from "@/lib/core/ledger/book";
import { addCalls } from "@/lib/core/ledger/count";
import { correctOverage, overageOf } from "@/lib/core/ledger/overage";
import { sum } from "@/lib/core/numbers";
import { daysOfMonth, eachDay, type Day } from "@/lib/core/periods";
import type { CallSource } from "./room";
import { countOf, emptyMonth, type SimulationStart } from "./start";
import { ANY_APP, type Stream } from "./traffic";

export interface DayOfDemand extends CallSource {
  day: Day;
  calls: number;
  /** Requests that a stop refused. */
  stopped: number;
}

/** For each key that was replaced, the key that its app has now. */
export type Successors = Record<string, string>;

/** A month to play again from the 1st. */
export interface Replay {
  start: SimulationStart;
  streams: Stream[];
  successors?: Successors;
}

/**
 * Takes the apps' calls out of a month's book, to be played again on the account's present terms.
 * What stays in it is beyond any cap: calls from before Forbrug, outside calls and key checks.
 */
export function replayOf(
  present: SimulationStart,
  played: Book,
  demand: readonly DayOfDemand[],
  ahead: readonly Stream[] = [],
): Replay {
  const { book } = emptyMonth(present.book, played.month);
  const callsOf = (is: (row: DayOfDemand) => boolean) =>
    sum(demand.filter(is).map(({ calls }) => calls));

  for (const counter of played.counters) {
    const { keyId, channel } = counter;
    const replayed = callsOf((row) => row.keyId === keyId && row.channel === channel);
    const rest = countOf(played, counter) - replayed;
    // As an app's calls, they stay on their key when another plan regroups the counters.
    if (channel !== "test" && rest > 0) {
      addCalls(book, counterOf(book, keyId, channel), ANY_APP.integrationId, rest);
    }
  }
  for (const integration of book.integrations) {
    const replayed = callsOf((row) => row.integrationId === integration.integrationId);
    integration.calls = Math.max(
      0,
      (limitsOf(played, integration.integrationId)?.calls ?? 0) - replayed,
    );
  }
  carryCorrection(played, book);

  const keyStops = played.month === present.book.month ? present.keyStops : [];
  return { start: { book, keyStops }, streams: streamsOf(played, demand, ahead) };
}

/**
 * The replay opens with the difference that the owner's correction made. If 4.00 was corrected
 * to 10.00 it opens at 6.00, and the same calls bring it to 10.00 again.
 */
function carryCorrection(played: Book, book: Book): void {
  const uncorrected = { ...played, terms: { ...played.terms, correctedMicros: null } };
  const difference = overageOf(played) - overageOf(uncorrected);
  if (difference !== 0 && played.terms.plan === book.terms.plan) {
    correctOverage(book, overageOf(book) + difference);
  }
}

function streamsOf({ month }: Book, demand: readonly DayOfDemand[], ahead: readonly Stream[]) {
  const days = eachDay(daysOfMonth(month));
  const nameOf = ({ integrationId, keyId, channel }: CallSource) => integrationId + keyId + channel;
  const streams = new Map(
    ahead.map((stream) => [nameOf(stream), { ...stream, daily: [...stream.daily] }]),
  );
  for (const { day, calls, stopped, ...caller } of demand) {
    const stream = streams.get(nameOf(caller)) ?? { ...caller, daily: days.map(() => 0) };
    const index = days.indexOf(day);
    stream.daily[index] = (stream.daily[index] ?? 0) + calls + stopped;
    streams.set(nameOf(caller), stream);
  }
  return [...streams.values()];
}

/** The calls that a month holds before the first that is simulated. */
export const openingCallsOf = ({ book }: SimulationStart): number =>
  sum(book.counters.map((counter) => countOf(book, counter)));
