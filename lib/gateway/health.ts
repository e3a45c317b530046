import { VERSION } from "@/lib/version";
import type { Reply } from "./messages";
import { baseHeaders } from "./reply-headers";

export const HEALTH_PATH = "/forbrug/health";

export function healthReply(canCount: boolean): Reply {
  const status = canCount ? "ok" : "database_unavailable";
  return {
    status: canCount ? 200 : 503,
    headers: { ...baseHeaders(), "content-type": "application/json", "cache-control": "no-store" },
    body: Buffer.from(JSON.stringify({ status, version: VERSION })),
  };
}
