import type { Failure } from "./errors";
import type { Key } from "./keys";
import { GRACE_PERCENT, LIMITS, PRICE_MILLI_DKK, VISITOR_MINUTE_LIMIT } from "./plans";
import type { Cap, Channel, Limits, Plan } from "./plans";
import { PeriodCounts } from "./period-counts";

const SITE = "https://danadresse.example";

export interface Caller {
  key: Key;
  channel: Channel;
  ip: string;
}

export interface Verdict {
  headers: Record<string, string | number>;
  refusal?: Failure;
}

/** The provider's counters for one account: who is served, and what the usage headers then say. */
export class Account {
  plan: Plan = "hobby";
  limits: Limits = LIMITS.hobby;
  cap: Cap = { mode: "none" };
  quotaCode: "quota_exceeded" | "rate_limit_exceeded" = "quota_exceeded";
  refreshMs = 0;
  private readonly shown = new Map<string, { period: number; used: number }>();

  private readonly nextMonth = () => {
    const date = new Date(this.now());
    return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1) / 1000;
  };
  private readonly nextMinute = () => (Math.floor(this.now() / 60_000) + 1) * 60;

  private readonly months = {
    api: new PeriodCounts(this.nextMonth),
    mcp: new PeriodCounts(this.nextMonth),
    test: new PeriodCounts(this.nextMonth),
  };
  private readonly minutes = {
    live: new PeriodCounts(this.nextMinute),
    test: new PeriodCounts(this.nextMinute),
  };
  readonly visitors = new PeriodCounts(this.nextMinute);

  constructor(private readonly now: () => number) {}

  /** Counts are kept for each key even where they are shared, so they survive a change of plan. */
  counterOf({ key, channel, ip }: Caller) {
    const isTest = key.kind === "test";
    const limits = isTest ? LIMITS.hobby : this.limits;
    const isMcp = channel === "mcp" && !isTest;
    const quota = isMcp ? limits.mcpQuota : limits.apiQuota;
    return {
      name: isTest ? ip : key.value,
      month: this.months[isTest ? "test" : channel],
      minute: this.minutes[isTest ? "test" : "live"],
      shared: !isTest && this.plan === "hobby",
      isFree: isTest || this.plan === "hobby",
      quota,
      graceLimit: isMcp ? quota : quota + Math.floor((quota * GRACE_PERCENT) / 100),
      minuteLimit: limits.minuteLimit,
    };
  }

  /** Counts the call unless it is refused. */
  admit(caller: Caller): Verdict {
    const counter = this.counterOf(caller);
    const { name, month, minute, shared, quota, graceLimit, minuteLimit } = counter;
    const used = month.get(name, shared);
    const minuteUsed = minute.get(name, shared);
    const visitor = caller.key.kind === "browser" ? `${name} ${caller.ip}` : undefined;

    const stop = used < quota ? undefined : this.stopPastQuota(counter, used, caller.channel);
    if (stop) {
      const headers = {
        ...this.monthHeaders(quota, used),
        ...this.minuteHeaders(minuteLimit, minuteUsed),
      };
      return { headers, refusal: this.quotaFailure(quota, used, stop) };
    }
    if (minuteUsed >= minuteLimit) {
      return this.wait("rate_limit_per_minute", minuteLimit, this.monthHeaders(quota, used));
    }
    if (visitor && this.visitors.get(visitor) >= VISITOR_MINUTE_LIMIT) {
      return this.wait(
        "rate_limit_per_visitor",
        VISITOR_MINUTE_LIMIT,
        this.monthHeaders(quota, used),
      );
    }

    month.add(name);
    minute.add(name);
    if (visitor) this.visitors.add(visitor);
    const headers = this.monthHeaders(quota, this.shownOf(caller, used + 1));
    Object.assign(headers, this.minuteHeaders(minuteLimit, minuteUsed + 1));
    if (counter.isFree && used >= quota) {
      headers["X-Quota-Grace"] = "true";
      headers["X-Quota-Remaining"] = graceLimit - used - 1;
    }
    return { headers };
  }

  overageMilliDkk(): number {
    if (this.plan === "hobby") return 0;
    return (
      this.months.api.excessOver(this.limits.apiQuota) * PRICE_MILLI_DKK.api +
      this.months.mcp.excessOver(this.limits.mcpQuota) * PRICE_MILLI_DKK.mcp
    );
  }

  private shownOf({ key, channel }: Caller, used: number): number {
    if (this.refreshMs === 0) return used;
    const period = Math.floor(this.now() / this.refreshMs);
    const known = this.shown.get(key.value + channel);
    if (known?.period === period) return known.used;
    this.shown.set(key.value + channel, { period, used });
    return used;
  }

  private stopPastQuota(
    counter: { isFree: boolean; graceLimit: number },
    used: number,
    channel: Channel,
  ) {
    const { isFree, graceLimit } = counter;
    if (isFree)
      return used < graceLimit ? undefined : { reason: "free_quota", grace_limit: graceLimit };
    const budget_url = `${SITE}/dashboard/billing#budget`;
    if (this.cap.mode === "none") return undefined;
    if (this.cap.mode === "stop_at_quota") return { reason: "budget_stop_at_quota", budget_url };
    const { capDkk } = this.cap;
    const fits = this.overageMilliDkk() + PRICE_MILLI_DKK[channel] <= Math.round(capDkk * 1000);
    return fits ? undefined : { reason: "budget_cap_dkk", budget_url, budget_cap_dkk: capDkk };
  }

  private quotaFailure(limit: number, used: number, stop: object): Failure {
    const details = {
      limit,
      used,
      reset_at: this.nextMonth(),
      resets_at: new Date(this.nextMonth() * 1000).toISOString().replace(".000", ""),
      upgrade_url: `${SITE}/pricing`,
      docs_url: `${SITE}/docs/limits`,
      ...stop,
    };
    return { code: this.quotaCode, details };
  }

  private wait(code: Failure["code"], limit: number, headers: Verdict["headers"]): Verdict {
    const seconds = Math.ceil(this.nextMinute() - this.now() / 1000);
    return {
      headers: { ...headers, "Retry-After": seconds },
      refusal: { code, details: { limit, retry_after: seconds } },
    };
  }

  private monthHeaders(quota: number, used: number): Verdict["headers"] {
    return {
      "X-RateLimit-Limit": quota,
      "X-RateLimit-Remaining": Math.max(0, quota - used),
      "X-RateLimit-Reset": this.nextMonth(),
    };
  }

  private minuteHeaders(limit: number, used: number): Verdict["headers"] {
    if (limit === Infinity) return { "X-RateLimit-Minute-Limit": "unlimited" };
    return {
      "X-RateLimit-Minute-Limit": limit,
      "X-RateLimit-Minute-Remaining": Math.max(0, limit - used),
      "X-RateLimit-Minute-Reset": this.nextMinute(),
    };
  }
}
