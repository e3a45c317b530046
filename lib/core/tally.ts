import type { EndpointGroup } from "./endpoints";
import { isRefusal, type ErrorCode } from "./error-codes";
import { dayOf, minuteOf, type Day } from "./periods";
import type { Channel } from "./plans";
import type { KeyState } from "./provider-key";
import type { Signal } from "./signals";

/** Whose request it was, and for what. Nothing else about a request is ever stored. */
export interface Origin {
  integrationId: string;
  keyId: string;
  channel: Channel;
  endpoint: EndpointGroup;
}

export interface Counts {
  calls: number;
  errors: number;
  refused: number;
}

export interface DayRow extends Origin, Counts {
  day: Day;
  timed: number;
  latencyMs: number;
}

export interface MinuteRow extends Counts {
  minute: number;
  integrationId: string;
}

export interface ErrorRow {
  day: Day;
  integrationId: string;
  code: ErrorCode;
  count: number;
}

export interface SignalRow extends Omit<Origin, "endpoint"> {
  day: Day;
  signal: Signal;
  count: number;
}

/** Amounts to add to the stored rows, summed in memory so that one statement writes them. */
export class Tally {
  readonly days = new Map<string, DayRow>();
  readonly minutes = new Map<string, MinuteRow>();
  readonly errors = new Map<string, ErrorRow>();
  readonly signals = new Map<string, SignalRow>();
  readonly keyStates = new Map<string, KeyState>();

  get isEmpty(): boolean {
    return this.days.size + this.minutes.size + this.signals.size + this.keyStates.size === 0;
  }

  day(origin: Origin, day: Day): DayRow {
    const { integrationId, keyId, channel, endpoint } = origin;
    return rowOf(this.days, day + integrationId + keyId + channel + endpoint, () => ({
      day,
      integrationId,
      keyId,
      channel,
      endpoint,
      ...NOTHING,
      timed: 0,
      latencyMs: 0,
    }));
  }

  minute(integrationId: string, minute: number): MinuteRow {
    return rowOf(this.minutes, minute + integrationId, () => ({
      minute,
      integrationId,
      ...NOTHING,
    }));
  }

  error(integrationId: string, day: Day, code: ErrorCode): ErrorRow {
    return rowOf(this.errors, day + integrationId + code, () => ({
      day,
      integrationId,
      code,
      count: 0,
    }));
  }

  signal(
    { integrationId, keyId, channel }: Omit<Origin, "endpoint">,
    day: Day,
    signal: Signal,
  ): SignalRow {
    const open = () => ({ day, integrationId, keyId, channel, signal, count: 0 });
    return rowOf(this.signals, day + integrationId + keyId + channel + signal, open);
  }

  /** Notes a request that ended in an error or a refusal. */
  failure(origin: Origin, atMs: number, code: ErrorCode): void {
    const day = dayOf(atMs);
    const kind = isRefusal(code) ? "refused" : "errors";
    this.day(origin, day)[kind] += 1;
    this.minute(origin.integrationId, minuteOf(atMs))[kind] += 1;
    this.error(origin.integrationId, day, code).count += 1;
  }

  /** Adds a later tally to this one. */
  add(other: Tally): void {
    for (const row of other.days.values()) {
      const sum = addCounts(this.day(row, row.day), row);
      sum.timed += row.timed;
      sum.latencyMs += row.latencyMs;
    }
    for (const row of other.minutes.values()) {
      addCounts(this.minute(row.integrationId, row.minute), row);
    }
    for (const row of other.errors.values()) {
      this.error(row.integrationId, row.day, row.code).count += row.count;
    }
    for (const row of other.signals.values())
      this.signal(row, row.day, row.signal).count += row.count;
    for (const [keyId, state] of other.keyStates) this.keyStates.set(keyId, state);
  }
}

const NOTHING: Counts = { calls: 0, errors: 0, refused: 0 };

function addCounts<T extends Counts>(sum: T, more: Counts): T {
  sum.calls += more.calls;
  sum.errors += more.errors;
  sum.refused += more.refused;
  return sum;
}

function rowOf<Row>(rows: Map<string, Row>, key: string, open: () => Row): Row {
  let row = rows.get(key);
  if (!row) rows.set(key, (row = open()));
  return row;
}
