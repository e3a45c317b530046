/** Named counts that start from zero whenever the period, a month or a minute, turns. */
export class PeriodCounts {
  private period = NaN;
  private counts = new Map<string, number>();

  constructor(private readonly currentPeriod: () => number) {}

  private current() {
    const period = this.currentPeriod();
    if (period !== this.period) {
      this.period = period;
      this.counts = new Map();
    }
    return this.counts;
  }

  /** One name's count, or with `shared` the sum over all names. */
  get(name: string, shared = false): number {
    if (!shared) return this.current().get(name) ?? 0;
    return this.excessOver(0);
  }

  /** Makes `get(name, shared)` give `count`, and leaves the other names alone if it can. */
  set(name: string, count: number, shared = false) {
    const others = this.get(name, shared) - this.get(name);
    if (others > count) this.current().clear();
    this.current().set(name, others > count ? count : count - others);
  }

  add(name: string) {
    this.current().set(name, this.get(name) + 1);
  }

  excessOver(limit: number): number {
    let sum = 0;
    for (const count of this.current().values()) sum += Math.max(0, count - limit);
    return sum;
  }
}
