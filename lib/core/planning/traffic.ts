import { apportion, sum } from "@/lib/core/numbers";
import { daysOfMonth, eachDay, type Month } from "@/lib/core/periods";
import type { CallSource } from "./room";

/** What one integration asks of one key's counter, day by day from the 1st, served or not. */
export interface Stream extends CallSource {
  daily: number[];
}

/**
 * The source of traffic that belongs to no integration, and so has no limit or share of its own.
 */
export const ANY_APP: CallSource = { integrationId: "", keyId: "", channel: "api" };

export const demandOf = (streams: readonly Stream[]): number =>
  sum(streams.map(({ daily }) => sum(daily)));

export function evenStream(month: Month, calls: number): Stream {
  const days = eachDay(daysOfMonth(month)).map(() => 1);
  return { ...ANY_APP, daily: apportion(calls, days) };
}

export const scaled = (streams: readonly Stream[], factor: number): Stream[] =>
  streams.map((stream) => ({
    ...stream,
    daily: apportion(Math.round(sum(stream.daily) * factor), stream.daily),
  }));
