import { apportion, sum } from "@/lib/core/numbers";
import { daysOfMonth, eachDay, type Month } from "@/lib/core/periods";
import type { Opening, Source } from "./meter";

/** What one integration asks of one key's counter, day by day from the 1st. */
export interface Stream extends Source {
  integrationId: string;
  daily: number[];
}

/** A month of demand: the requests that apps make, whether or not they are served. */
export interface Traffic {
  month: Month;
  streams: Stream[];
  opening: Opening[];
}

export const demandOf = ({ streams }: Traffic): number =>
  sum(streams.map(({ daily }) => sum(daily)));

/** One key's API calls. */
export const singleStream = (month: Month, daily: number[]): Traffic => ({
  month,
  streams: [{ integrationId: "", keyId: "", channel: "api", daily }],
  opening: [],
});

export function evenTraffic(month: Month, calls: number): Traffic {
  const days = eachDay(daysOfMonth(month)).map(() => 1);
  return singleStream(month, apportion(calls, days));
}

export const scaled = (traffic: Traffic, factor: number): Traffic => ({
  ...traffic,
  streams: traffic.streams.map((stream) => ({
    ...stream,
    daily: apportion(Math.round(sum(stream.daily) * factor), stream.daily),
  })),
});

/** Adds calls on one day, counted from 0, to the busiest of the API's streams. */
export function withSpike(traffic: Traffic, dayIndex: number, calls: number): Traffic {
  const [busiest] = traffic.streams
    .filter(({ channel }) => channel === "api")
    .sort((a, b) => sum(b.daily) - sum(a.daily));
  const target = busiest ?? { integrationId: "", keyId: "", channel: "api" };
  const daily = Array.from({ length: dayIndex + 1 }, (_, day) => (day === dayIndex ? calls : 0));
  return { ...traffic, streams: [...traffic.streams, { ...target, daily }] };
}
