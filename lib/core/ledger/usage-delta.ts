import type { EndpointGroup } from "@/lib/core/provider/endpoints";
import { isRefusal, type ErrorCode } from "@/lib/core/provider/error-codes";
import type { Claim, Ticket } from "./admission";
import { dayIn, dayOf, minuteOf, type Day } from "@/lib/core/periods";
import type { Channel } from "@/lib/core/billing/plans";
import type { KeyState } from "@/lib/core/provider/provider-key";
import {
  addColumns,
  COUNT_COLUMNS,
  NO_COUNTS,
  NO_USAGE,
  TIMED_COLUMNS,
  type Counts,
  type TimedCounts,
} from "@/lib/core/usage/counts";
import type { Signal } from "@/lib/core/usage/signals";

/** Whose request it was, and for what. Nothing else about a request is ever stored. */
export interface CallLabels {
  integrationId: string;
  keyId: string;
  channel: Channel;
  endpoint: EndpointGroup;
}

export type Call = CallLabels & Claim;

export interface DayRow extends CallLabels, TimedCounts {
  day: Day;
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

export interface SignalRow extends Omit<CallLabels, "endpoint"> {
  day: Day;
  signal: Signal;
  count: number;
}

/**
 * Rows by period and integration. The maps are nested because building a string key for every call
 * is slow.
 */
class Rows<Row> {
  readonly all: Row[] = [];
  readonly #groups = new Map<Day | number, Map<string, Row[]>>();

  find(
    period: Day | number,
    integrationId: string,
    is: (row: Row) => boolean,
    open: () => Row,
  ): Row {
    let groups = this.#groups.get(period);
    if (!groups) this.#groups.set(period, (groups = new Map<string, Row[]>()));
    let group = groups.get(integrationId);
    if (!group) groups.set(integrationId, (group = []));
    let row = group.find(is);
    if (!row) {
      group.push((row = open()));
      this.all.push(row);
    }
    return row;
  }
}

/** Amounts to add to the stored rows, summed in memory so that one statement writes them. */
export class UsageDelta {
  readonly days = new Rows<DayRow>();
  readonly minutes = new Rows<MinuteRow>();
  readonly errors = new Rows<ErrorRow>();
  readonly signals = new Rows<SignalRow>();
  readonly keyStates = new Map<string, KeyState>();

  get isEmpty(): boolean {
    return (
      this.keyStates.size === 0 &&
      [this.days, this.minutes, this.signals].every(({ all }) => all.length === 0)
    );
  }

  day({ integrationId, keyId, channel, endpoint }: CallLabels, day: Day): DayRow {
    return this.days.find(
      day,
      integrationId,
      (row) => row.endpoint === endpoint && row.channel === channel && row.keyId === keyId,
      () => ({ day, integrationId, keyId, channel, endpoint, ...NO_USAGE }),
    );
  }

  /** Adds an admitted call to its day, or with -1 takes it back. */
  count(labels: CallLabels, { month, admittedMs }: Ticket, calls: number): void {
    this.day(labels, dayIn(month, admittedMs)).calls += calls;
  }

  minute(integrationId: string, minute: number): MinuteRow {
    const open = () => ({ minute, integrationId, ...NO_COUNTS });
    return this.minutes.find(minute, integrationId, () => true, open);
  }

  error(integrationId: string, day: Day, code: ErrorCode): ErrorRow {
    const open = () => ({ day, integrationId, code, count: 0 });
    return this.errors.find(day, integrationId, (row) => row.code === code, open);
  }

  signal(
    { integrationId, keyId, channel }: Omit<CallLabels, "endpoint">,
    day: Day,
    signal: Signal,
  ): SignalRow {
    return this.signals.find(
      day,
      integrationId,
      (row) => row.signal === signal && row.channel === channel && row.keyId === keyId,
      () => ({ day, integrationId, keyId, channel, signal, count: 0 }),
    );
  }

  /** Notes a request that ended in an error or a refusal. */
  failure(labels: CallLabels, atMs: number, code: ErrorCode): void {
    const day = dayOf(atMs);
    const kind = isRefusal(code) ? "refused" : "errors";
    this.day(labels, day)[kind] += 1;
    this.minute(labels.integrationId, minuteOf(atMs))[kind] += 1;
    this.error(labels.integrationId, day, code).count += 1;
  }

  /** Adds a later delta to this one. */
  add(other: UsageDelta): void {
    for (const row of other.days.all) addColumns(TIMED_COLUMNS, this.day(row, row.day), row);
    for (const row of other.minutes.all)
      addColumns(COUNT_COLUMNS, this.minute(row.integrationId, row.minute), row);
    for (const row of other.errors.all)
      this.error(row.integrationId, row.day, row.code).count += row.count;
    for (const row of other.signals.all) this.signal(row, row.day, row.signal).count += row.count;
    for (const [keyId, state] of other.keyStates) this.keyStates.set(keyId, state);
  }
}
