import type { IncomingMessage } from "node:http";
import type { ErrorCode } from "./errors";

export type KeyKind = "live" | "test" | "browser";
export type KeyStatus = "ok" | "flagged" | "blocked" | "revoked" | "suspended";

export interface Key {
  value: string;
  kind: KeyKind;
  status: KeyStatus;
  /** The hosts that a browser key is locked to. Empty for no lock. */
  domains: string[];
  devices: Set<string>;
  ips: Set<string>;
}

export interface BindingLimits {
  deviceLimit: number;
  ipLimit: number;
}

const REJECTIONS: Partial<Record<KeyStatus, ErrorCode>> = {
  blocked: "key_blocked",
  revoked: "invalid_api_key",
  suspended: "account_suspended",
};

export const ipOf = (req: IncomingMessage) => req.socket.remoteAddress ?? "";

/** Binds the key to the caller, and says why the caller may not use it, if so. */
export function checkKey(key: Key, req: IncomingMessage, limits: BindingLimits) {
  const rejection = REJECTIONS[key.status];
  if (rejection) return rejection;
  // A browser key is used from every visitor's device, so its domains stand in for the binding.
  if (key.kind === "browser") return isFromOwnDomain(key, req) ? undefined : "invalid_api_key";

  const { "x-device-id": deviceId, "user-agent": userAgent, accept } = req.headers;
  key.devices.add(String(deviceId ?? `${userAgent}\n${accept}`));
  if (key.kind === "live") key.ips.add(ipOf(req));
  if (key.devices.size <= limits.deviceLimit && key.ips.size <= limits.ipLimit) return undefined;
  key.status = "blocked";
  return "key_blocked";
}

function isFromOwnDomain({ domains }: Key, { headers }: IncomingMessage) {
  const host = URL.parse(headers.origin ?? headers.referer ?? "")?.hostname ?? "";
  return domains.length === 0 || domains.includes(host);
}
