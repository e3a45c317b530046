import { WARNING_PERCENT } from "@/lib/core/alerts/settings";
import type { StatusBucket } from "@/lib/contracts/schemas/status";
import { shareUsed } from "@/lib/core/health/month-status";

const NEAR = WARNING_PERCENT / 100;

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

/**
 * The key with the least of its minute left. MCP calls share the minute of their key, and the test
 * keys' small minute matters only once it is spent.
 */
export function tightestMinute(buckets: StatusBucket[]): StatusBucket | undefined {
  const shareLeft = ({ minuteRemaining: left, minuteLimit: limit, channel }: StatusBucket) => {
    if (typeof left !== "number" || typeof limit !== "number") return 2;
    return channel === "test" && left > 0 ? 3 : left / limit;
  };
  return buckets
    .filter(({ connected, channel }) => connected && channel !== "mcp")
    .toSorted((a, b) => shareLeft(a) - shareLeft(b))[0];
}
