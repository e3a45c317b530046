import Negotiator from "negotiator";
import { LANGUAGES } from "@/lib/core/language";
import { MICROS_PER_KRONE } from "@/lib/core/money";
import { monthEndMs } from "@/lib/core/periods";
import type { Stop } from "@/lib/core/ticket";
import type { Incoming, Reply, ReplyHeaders } from "./messages";
import { standingHeaders } from "./reply-headers";
import { parseTarget } from "./target";
import { TITLES } from "./titles";

export const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

interface Kind {
  status: number;
  type: string;
  headers?: ReplyHeaders;
}

const CHALLENGE = { "www-authenticate": 'ApiKey realm="Forbrug"' };

const ERRORS = {
  bad_request: { status: 400, type: "BadRequestError" },
  missing_api_key: { status: 401, type: "AuthenticationError", headers: CHALLENGE },
  invalid_api_key: { status: 401, type: "AuthenticationError", headers: CHALLENGE },
  route_not_found: { status: 404, type: "ResourceNotFoundError" },
  method_not_allowed: { status: 405, type: "MethodError", headers: { allow: METHODS.join(", ") } },
  request_timeout: { status: 408, type: "BadRequestError" },
  upload_too_large: { status: 413, type: "BadRequestError" },
  headers_too_large: { status: 431, type: "BadRequestError" },
  provider_unreachable: { status: 502, type: "GatewayError" },
  broken_reply: { status: 502, type: "GatewayError" },
  counting_unavailable: { status: 503, type: "GatewayError", headers: { "retry-after": "1" } },
  key_lost: { status: 503, type: "GatewayError" },
  provider_timeout: { status: 504, type: "GatewayError" },
} satisfies Partial<Record<keyof typeof TITLES, Kind>>;

export type OwnError = keyof typeof ERRORS;

type Asked = Pick<Incoming, "target" | "headers">;

export const errorReply = (request: Asked, code: OwnError): Reply =>
  providerStyleReply(request, ERRORS[code], code, code, {});

/** Our refusal at the cap, field for field like the provider's. It has no `Retry-After`. */
export function stopReply(request: Asked, stop: Stop, dashboardUrl: string): Reply {
  const { reason, budget, limit, used } = stop;
  const resetMs = monthEndMs(stop.month);
  const headers = {
    "x-ratelimit-limit": String(limit),
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": String(resetMs / 1000),
  };
  const kind = { status: 429, type: "RateLimitExceededError", headers };
  return providerStyleReply(request, kind, "quota_exceeded", reason, {
    limit,
    used,
    reset_at: resetMs / 1000,
    resets_at: new Date(resetMs).toISOString().replace(".000", ""),
    upgrade_url: `${dashboardUrl}/dashboard/billing`,
    docs_url: `${dashboardUrl}/dashboard/usage`,
    reason,
    budget_url: `${dashboardUrl}/dashboard/billing#budget`,
    budget_cap_dkk: budget.mode === "cap_dkk" ? budget.capMicros / MICROS_PER_KRONE : undefined,
  });
}

function providerStyleReply(
  request: Asked,
  { status, type, headers }: Kind,
  code: string,
  title: keyof typeof TITLES,
  details: object,
): Reply {
  const language = new Negotiator(request).language([...LANGUAGES]) === "en" ? "en" : "da";
  const error = { type, title: TITLES[title][language], details, code };
  const wrapped = parseTarget(request.target).path.startsWith("/api/v1");
  const body = Buffer.from(JSON.stringify(wrapped ? { error } : error));
  return {
    status,
    headers: {
      ...standingHeaders(),
      ...headers,
      "content-type": "application/json; charset=utf-8",
      "content-language": language,
      "content-length": String(body.length),
      "cache-control": "no-store",
    },
    body,
  };
}
