import type { AuthOptions } from "next-auth";
import credentials from "next-auth/providers/credentials";
import type { NextRequest } from "next/server";
import type { Runtime } from "@/lib/runtime/current";
import { isProblem, type Problem } from "@/lib/services/problem";
import { checkPassword } from "@/lib/services/sign-in/check-password";
import { redeemSignInLink } from "@/lib/services/sign-in/redeem-sign-in-link";
import type { User } from "@/lib/store/users";
import { localPath, peerOf } from "./address";
import { serverCookie } from "./cookies";
import { sessionSecret, signedInUser } from "./session";
import { SESSION_SECONDS, newSession } from "./start-session";

const COMPANY_ERRORS = ["SIGNIN_OAUTH_ERROR", "OAUTH_CALLBACK_ERROR"];

const text = (value: unknown) => (typeof value === "string" ? value : "");

/** Built for each request, since the cookies follow the scheme that is in use. */
export function authOptions(
  runtime: Runtime,
  request: NextRequest,
  onRefusal: (problem: Problem) => void,
): AuthOptions {
  const cookie = (purpose: string) => serverCookie(runtime, request, purpose);

  /** next-auth shows the caller a thrown error's message, so the message is only a code. */
  async function admit(check: Promise<User | null>) {
    try {
      const user = await check;
      return user && { id: user.id, ...(await newSession(runtime, request, user)) };
    } catch (error) {
      if (isProblem(error)) onRefusal(error);
      else runtime.log.error({ err: error }, "A sign-in failed");
      throw new Error(isProblem(error) ? error.code : "unexpected", { cause: error });
    }
  }

  const proof = cookie("browser").value;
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
    secret: sessionSecret(runtime),
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    pages: { signIn: "/login", error: "/login" },
    cookies: {
      sessionToken: cookie("session-token"),
      csrfToken: cookie("csrf-token"),
      callbackUrl: cookie("callback-url"),
      pkceCodeVerifier: cookie("pkce"),
      state: cookie("state"),
      nonce: cookie("nonce"),
    },
    callbacks: {
      redirect: ({ url }) => localPath(url),
      async jwt({ token, user, trigger }) {
        if (trigger === "signIn") return { ...user };
        const current = await signedInUser(runtime, request);
        // Throwing is how next-auth is told to drop a session.
        if (!current) throw new Error("The session has ended.");
        return { ...token, email: current.email };
      },
      session: ({ session, token }) => ({ ...session, user: { email: token.email } }),
    },
    // next-auth warns that NEXTAUTH_URL is unset and logs an ended session as an error. Both are normal.
    logger: {
      warn: (code) => runtime.log.debug(`next-auth: ${code}`),
      error(code, details) {
        if (!COMPANY_ERRORS.includes(code)) return runtime.log.debug(`next-auth: ${code}`);
        // The message alone, since the error also holds tokens.
        const { message } = details instanceof Error ? details : details.error;
        runtime.log.warn(`A company sign-in failed: ${message.slice(0, 300)}`);
      },
    },
  };
}
