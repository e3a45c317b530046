import { encode } from "next-auth/jwt";
import { cookies } from "next/headers";
import type { Runtime } from "@/lib/runtime/current";
import { browserProof } from "@/lib/services/sign-in/check-password";
import type { User } from "@/lib/store/users";
import { originInUse } from "./address";
import { cookieName, loginSecret } from "./login";

export const LOGIN_SECONDS = 30 * 86_400;
const KNOWN_BROWSER_SECONDS = 365 * 86_400;

export function cookieOptions(runtime: Runtime, request: Request) {
  const secure = originInUse(request, runtime.config.publicUrl).startsWith("https:");
  return { httpOnly: true, sameSite: "lax", path: "/", secure } as const;
}

export const loginOf = ({ id, email, loginEpoch }: User) => ({ sub: id, email, loginEpoch });

export async function markBrowserKnown(runtime: Runtime, request: Request, user: User) {
  const options = { ...cookieOptions(runtime, request), maxAge: KNOWN_BROWSER_SECONDS };
  (await cookies()).set(cookieName(runtime, "browser"), browserProof(runtime, user.email), options);
}

/** Signs in a user who has just proved themselves to a route other than next-auth's. */
export async function startLogin(runtime: Runtime, request: Request, user: User): Promise<void> {
  const maxAge = LOGIN_SECONDS;
  const token = await encode({ token: loginOf(user), secret: loginSecret(runtime), maxAge });
  const options = { ...cookieOptions(runtime, request), maxAge };
  (await cookies()).set(cookieName(runtime, "session-token"), token, options);
  await markBrowserKnown(runtime, request, user);
}
