import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import { MINUTE_MS } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { userOfSession, type SignedInUser } from "@/lib/services/sign-in/sessions";
import { serverCookie, type Browser } from "./cookies";

export const sessionSecret = (runtime: Runtime) => runtime.secrets.derive("logins");

/** An open page asks every second, and decrypting its cookie takes longer than the answer. */
const decoded = new LRUCache<string, string>({ max: 1_000, ttl: MINUTE_MS });

async function sessionIdIn(token: string, secret: string): Promise<string | null> {
  const known = decoded.get(secret + token);
  if (known) return known;
  const sessionId = (await decode({ token, secret }).catch(() => null))?.sessionId;
  if (typeof sessionId !== "string") return null;
  decoded.set(secret + token, sessionId);
  return sessionId;
}

export async function signedInUser(
  runtime: Runtime,
  browser: Browser,
): Promise<SignedInUser | null> {
  const token = serverCookie(runtime, browser, "session-token").value;
  const sessionId = token && (await sessionIdIn(token, sessionSecret(runtime)));
  return sessionId ? userOfSession(runtime, sessionId) : null;
}
