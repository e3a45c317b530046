import { WARNING_PERCENT } from "@/lib/core/alerts/settings";
import type { Day } from "@/lib/core/periods";
import type { MonthEstimate } from "@/lib/contracts/schemas/forecast";
import type { AccountStatus, StatusBucket } from "@/lib/contracts/schemas/status";
import { hasKnownLimit, isNearCap } from "@/lib/contracts/status-rules";
import type { UsageReport } from "@/lib/contracts/schemas/usage";

/** What can need the owner's attention, most pressing first. */
const TONES = {
  keyLost: "danger",
  keyRejected: "danger",
  keyBlocked: "danger",
  capReached: "danger",
  stoppedAtQuota: "danger",
  providerCap: "danger",
  freeQuotaSpent: "danger",
  ownLimit: "danger",
  shareSpent: "danger",
  failing: "danger",
  keysDisagree: "warn",
  keyFlagged: "warn",
  minuteSpent: "warn",
  grace: "warn",
  nearCap: "warn",
  overage: "warn",
  nearQuota: "warn",
  stopAhead: "warn",
  testQuota: "warn",
} as const;

export type NoticeKind = keyof typeof TONES;

export interface Notice {
  kind: NoticeKind;
  tone: (typeof TONES)[NoticeKind];
  /** The fullest first. */
  buckets: StatusBucket[];
  /** The integrations whose key, own limit or share it concerns. */
  keyNames: string[];
  /** When the forecast expects calls to be refused. */
  day?: Day;
}

const NEAR = WARNING_PERCENT / 100;
const FAILING = { minutes: 5, leastErrors: 10, share: 0.5 };
const KEY_NOTICES = {
  ok: null,
  flagged: "keyFlagged",
  blocked: "keyBlocked",
  rejected: "keyRejected",
  lost: "keyLost",
};

export const shareUsed = ({ used, limit }: StatusBucket) => used / limit;

/** The share of the app that a paid quota belongs to. It stops that app before the cap does. */
export const capShareOf = ({ shares }: AccountStatus, bucket: StatusBucket) =>
  bucket.billed && bucket.connected
    ? shares.find(({ integrationId }) => bucket.integrations.some(({ id }) => id === integrationId))
    : undefined;

/** A bucket's own state knows only of the account's cap. */
export const stateOf = (status: AccountStatus, bucket: StatusBucket) =>
  bucket.used >= bucket.limit && capShareOf(status, bucket)?.stopped ? "stopped" : bucket.state;

export function noticesOf(
  status: AccountStatus,
  lastHour: UsageReport["lastHour"],
  estimate?: MonthEstimate,
): Notice[] {
  const buckets = status.buckets
    .filter((bucket) => bucket.connected && hasKnownLimit(status, bucket))
    .toSorted((a, b) => shareUsed(b) - shareUsed(a));

  const running = buckets.every(({ channel, state }) => channel === "test" || state !== "stopped");
  const day = (running && (estimate?.cap.expected ?? estimate?.grace.expected)) || undefined;
  const wholeAccount: Partial<Record<NoticeKind, boolean>> = {
    failing: isFailing(lastHour),
    keysDisagree: status.keysDisagree,
    stopAhead: day !== undefined,
  };

  return (Object.keys(TONES) as NoticeKind[])
    .map((kind) => ({
      kind,
      tone: TONES[kind],
      day,
      buckets: buckets.filter((bucket) =>
        kind === "minuteSpent" ? isMinuteSpent(bucket) : monthNoticeOf(status, bucket) === kind,
      ),
      keyNames: [
        ...status.keys.filter(({ state }) => KEY_NOTICES[state] === kind),
        ...status.limits.filter(({ used, limit }) => kind === "ownLimit" && used >= limit),
        ...status.shares.filter(({ stopped }) => kind === "shareSpent" && stopped),
      ].map(({ name }) => name),
    }))
    .filter(
      ({ kind, buckets, keyNames }) => wholeAccount[kind] ?? buckets.length + keyNames.length > 0,
    );
}

function monthNoticeOf(status: AccountStatus, bucket: StatusBucket): NoticeKind | null {
  const { channel, state, stop } = bucket;
  if (channel === "test") return state === "ok" ? null : "testQuota";
  if (stop?.reason === "free_quota") return "freeQuotaSpent";
  if (stop?.by === "provider") return "providerCap";
  if (stop) return stop.reason === "budget_cap_dkk" ? "capReached" : "stoppedAtQuota";
  if (stateOf(status, bucket) === "stopped") return isNearCap(status) ? "nearCap" : null;
  if (state === "grace") return "grace";
  if (state === "ok") return shareUsed(bucket) >= NEAR ? "nearQuota" : null;
  return isNearCap(status) ? "nearCap" : "overage";
}

/** The MCP server's calls share the minute of their key, which would else be named twice. */
const isMinuteSpent = ({ channel, minuteRemaining }: StatusBucket) =>
  channel !== "mcp" && minuteRemaining === 0;

function isFailing(lastHour: UsageReport["lastHour"]): boolean {
  const recent = lastHour.slice(-FAILING.minutes);
  const errors = recent.reduce((sum, minute) => sum + minute.errors, 0);
  const calls = recent.reduce((sum, minute) => sum + minute.calls, 0);
  return errors >= FAILING.leastErrors && errors >= calls * FAILING.share;
}

const URGENCY = { stopped: 0, grace: 1, overage: 1, ok: 2 };

/** The bucket that the owner should look at first comes first. */
export function rankBuckets(buckets: StatusBucket[]): StatusBucket[] {
  const rank = (bucket: StatusBucket) => [
    Number(!bucket.connected),
    Number(bucket.channel === "test"),
    URGENCY[bucket.state],
    Number(bucket.channel === "mcp" && shareUsed(bucket) < NEAR),
    -shareUsed(bucket),
  ];
  return buckets.toSorted((a, b) => {
    const other = rank(b);
    return rank(a).reduce((order, value, index) => order || value - (other[index] ?? 0), 0);
  });
}
