import type { Settlement } from "./posting";

/**
 * The replies that wait for a commit. A busy key's are merged as they come, since thousands that
 * each live until the next flush would cost more to collect than to settle.
 */
export class PendingSettlements {
  /** Those that were merged count too. */
  size = 0;
  #all: Settlement[] = [];
  /** Each key's latest, if it cannot affect admission. */
  readonly #mergeable = new Map<string, Settlement>();

  add(settlement: Settlement, isUrgent: boolean): void {
    this.size += 1;
    const { call, ticket, reading } = settlement;
    const last = this.#mergeable.get(call.keyId);
    if (last && !isUrgent && supersedes(settlement, last)) {
      last.call = call;
      last.ticket = ticket;
      last.reading = reading;
      last.superseded += 1;
      return;
    }
    this.#all.push(settlement);
    if (isUrgent) this.#mergeable.delete(call.keyId);
    else this.#mergeable.set(call.keyId, settlement);
  }

  take(): Settlement[] {
    this.size = 0;
    this.#mergeable.clear();
    return this.#all.splice(0);
  }

  putBack(taken: Settlement[]): void {
    this.size += taken.length;
    this.#all = taken.concat(this.#all);
  }
}

/** Whether the later reply says all that the earlier one does, about the same counter and minute. */
function supersedes(later: Settlement, earlier: Settlement): boolean {
  const { usage, headroom, month } = later.reading;
  const before = earlier.reading;
  return (
    later.call.channel === earlier.call.channel &&
    later.ticket.month === earlier.ticket.month &&
    later.ticket.period === earlier.ticket.period &&
    later.ticket.quota === earlier.ticket.quota &&
    !earlier.ticket.duringStop &&
    month === before.month &&
    usage !== undefined &&
    usage.exact === before.usage?.exact &&
    usage.used >= before.usage.used &&
    headroom?.minute === before.headroom?.minute &&
    headroom?.limit === before.headroom?.limit &&
    (headroom?.remaining ?? Infinity) <= (before.headroom?.remaining ?? Infinity)
  );
}
