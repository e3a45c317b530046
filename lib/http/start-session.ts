import { encode, type JWT } from "next-auth/jwt";
import { cookies } from "next/headers";
import type { NextRequest } from "next/server";
import type { Runtime } from "@/lib/runtime/current";
import { browserProof } from "@/lib/services/sign-in/check-password";
import { createSession, endSession, SESSION_LIFE_MS } from "@/lib/services/sign-in/sessions";
import type { User } from "@/lib/store/users";
import { serverCookie } from "./cookies";
import { sessionSecret, signedInUser } from "./session";

export const SESSION_SECONDS = SESSION_LIFE_MS / 1000;
const KNOWN_BROWSER_SECONDS = 365 * 86_400;

export async function setCookie(
  runtime: Runtime,
  request: NextRequest,
  { purpose, value, maxAge }: { purpose: string; value: string; maxAge: number },
): Promise<void> {
  const { name, options } = serverCookie(runtime, request, purpose);
  (await cookies()).set(name, value, { ...options, maxAge });
}

export function markBrowserKnown(runtime: Runtime, request: NextRequest, email: string) {
  const value = browserProof(runtime, email);
  return setCookie(runtime, request, { purpose: "browser", value, maxAge: KNOWN_BROWSER_SECONDS });
}

/** Makes a session in place of any that this browser had, and returns what its cookie must hold. */
export async function newSession(runtime: Runtime, request: NextRequest, user: User): Promise<JWT> {
  const replaced = await signedInUser(runtime, request);
  if (replaced) await endSession(runtime, replaced, replaced.session.id);
  const session = await createSession(runtime, user, request.headers.get("user-agent") ?? "");
  await markBrowserKnown(runtime, request, user.email);
  return { sessionId: session.id };
}

/** Signs in a user who has just proved themselves other than by one of next-auth's forms. */
export async function startSession(
  runtime: Runtime,
  request: NextRequest,
  user: User,
): Promise<void> {
  const [token, maxAge] = [await newSession(runtime, request, user), SESSION_SECONDS];
  const value = await encode({ token, secret: sessionSecret(runtime), maxAge });
  await setCookie(runtime, request, { purpose: "session-token", value, maxAge });
}
