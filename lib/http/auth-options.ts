import type { AuthOptions } from "next-auth";
import credentials from "next-auth/providers/credentials";
import type { NextRequest } from "next/server";
import type { Runtime } from "@/lib/runtime/current";
import { isProblem, type Problem } from "@/lib/services/problem";
import { checkPassword } from "@/lib/services/sign-in/check-password";
import { redeemSignInLink } from "@/lib/services/sign-in/redeem-sign-in-link";
import type { User } from "@/lib/store/users";
import { localPath, peerOf } from "./address";
import { cookieName, loginSecret, signedInUser } from "./login";
import { cookieOptions, LOGIN_SECONDS, loginOf, markBrowserKnown } from "./start-login";

const text = (value: unknown) => (typeof value === "string" ? value : "");

/** Built for each request, since the cookies follow the scheme that is in use. */
export function authOptions(
  runtime: Runtime,
  request: NextRequest,
  onRefusal: (problem: Problem) => void,
): AuthOptions {
  const cookie = (purpose: string) => ({
    name: cookieName(runtime, purpose),
    options: cookieOptions(runtime, request),
  });

  /** next-auth shows the caller a thrown error's message, so the message is only a code. */
  async function admit(check: Promise<User | null>) {
    const user = await check.catch((error: unknown) => {
      if (isProblem(error)) onRefusal(error);
      else runtime.log.error({ err: error }, "A sign-in failed");
      throw new Error(isProblem(error) ? error.code : "unexpected");
    });
    if (user) await markBrowserKnown(runtime, request, user);
    return user;
  }

  const proof = request.cookies.get(cookieName(runtime, "browser"))?.value;
  const password = credentials({
    credentials: { email: {}, password: {} },
    authorize(form) {
      const typed = { email: text(form?.email), password: text(form?.password) };
      return admit(checkPassword(runtime, typed, { peer: peerOf(request), proof }));
    },
  });
  const link = credentials({
    id: "link",
    credentials: { token: {} },
    authorize: (form) => admit(redeemSignInLink(runtime, text(form?.token))),
  });

  return {
    providers: [password, link],
    secret: loginSecret(runtime),
    session: { strategy: "jwt", maxAge: LOGIN_SECONDS },
    pages: { signIn: "/login", error: "/login" },
    cookies: {
      sessionToken: cookie("session-token"),
      csrfToken: cookie("csrf-token"),
      callbackUrl: cookie("callback-url"),
    },
    callbacks: {
      redirect: ({ url }) => localPath(url),
      async jwt({ token, user, trigger }) {
        if (trigger === "signIn") return loginOf(user as User);
        // Throwing is how next-auth is told to drop a session.
        if (!(await signedInUser(runtime, request.cookies)))
          throw new Error("The login has ended.");
        return token;
      },
    },
    // next-auth warns that NEXTAUTH_URL is unset and logs an ended login as an error. Both are normal.
    logger: {
      warn: (code) => runtime.log.debug(`next-auth: ${code}`),
      error: (code) => runtime.log.debug(`next-auth: ${code}`),
    },
  };
}
