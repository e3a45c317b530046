import NextAuth, { type AuthOptions } from "next-auth";
import { NextRequest } from "next/server";
import { COMPANY } from "@/lib/contracts/routes";
import { Problem } from "@/lib/services/problem";
import { endSession } from "@/lib/services/sign-in/sessions";
import { localPath, originInUse } from "./address";
import { authOptions } from "./auth-options";
import { leaveForCompany, returnFromCompany } from "./company-route";
import { anyone } from "./guards";
import { readBody } from "./input";
import { guarded } from "./route";

type Params = { nextauth: string[] };

/** Without NEXTAUTH_URL, next-auth's URLs name localhost:3000. This puts in the real origin. */
async function onOrigin(reply: Response, origin: string): Promise<Response> {
  const { status, headers } = reply;
  const location = headers.get("location");
  if (location) headers.set("location", localPath(location));
  const body = (await reply.text()).replace(
    /("(?:url|signinUrl|callbackUrl)":")([^"]*)/g,
    (_, key: string, address: string) => key + origin + localPath(address),
  );
  return new Response(body, { status, headers });
}

export const authRoute = guarded(anyone, async (context, params: Params) => {
  const { runtime, request, user } = context;
  const { url, method, headers } = request;
  const [action, provider] = params.nextauth;
  // Ignored, since this action would let anyone write to the server's log.
  if (action === "_log") return;

  const body = method === "POST" ? await readBody(request) : undefined;
  let refusal: Problem | undefined;
  function nextAuth(others?: Partial<AuthOptions>): Promise<Response> {
    const options = { ...authOptions(runtime, request, (it) => (refusal = it)), ...others };
    const bounded = new NextRequest(url, { method, headers, body });
    const pending = NextAuth(
      bounded,
      { params: Promise.resolve(params) },
      options,
    ) as Promise<Response>;
    return pending.catch((error: Error) => {
      throw error.name === "SyntaxError" ? new Problem(400, "invalid_json") : error;
    });
  }

  const { oidc } = runtime.config;
  if (oidc && provider === COMPANY) {
    const visit = { ...context, oidc, nextAuth };
    if (action === "callback") return returnFromCompany(visit);
    if (action === "signin" && body)
      return leaveForCompany(visit, new URLSearchParams(String(body)));
  }
  // Not in next-auth's event, which would hide a failure and leave a copy of the cookie valid.
  if (action === "signout" && method === "POST" && user)
    await endSession(runtime, user, user.session.id);

  const answer = await onOrigin(await nextAuth(), originInUse(request, runtime.config.publicUrl));
  if (!refusal?.retryAfterSeconds || answer.status !== 401) return answer;
  // next-auth answers every refusal with 401, which would tell a script that its password is wrong.
  answer.headers.set("retry-after", String(refusal.retryAfterSeconds));
  return new Response(answer.body, { status: refusal.status, headers: answer.headers });
});
