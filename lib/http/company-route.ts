import type { AuthOptions } from "next-auth";
import type { NextRequest } from "next/server";
import type { Config } from "@/lib/config";
import { pageUrl } from "@/lib/contracts/pages";
import { authUrl } from "@/lib/contracts/routes";
import type { Language } from "@/lib/core/language";
import type { Runtime } from "@/lib/runtime/current";
import { acceptAsIdentity } from "@/lib/services/access/accept-as-identity";
import { isProblem, Problem } from "@/lib/services/problem";
import { linkIdentity, userOfIdentity } from "@/lib/services/sign-in/identities";
import type { SignedInUser } from "@/lib/services/sign-in/sessions";
import { originInUse } from "./address";
import {
  endTrip,
  intentOf,
  keepTrip,
  pageOfFailure,
  readTrip,
  type Intent,
} from "./company-intent";
import { companyProvider, companyUserOf, type Claims, type CompanyUser } from "./company-provider";
import { serverCookie } from "./cookies";
import { startSession } from "./start-session";

export interface CompanyVisit {
  runtime: Runtime;
  request: NextRequest;
  user: SignedInUser | null;
  language: Language;
  oidc: NonNullable<Config["oidc"]>;
  /** Hands the request to next-auth, with these options in place of the usual. */
  nextAuth: (options: Partial<AuthOptions>) => Promise<Response>;
}

/** Answers with the identity server's address. */
export async function leaveForCompany(visit: CompanyVisit, form: URLSearchParams) {
  const { runtime, request, user, oidc } = visit;
  const { publicUrl } = runtime.config;
  // The browser comes back to PUBLIC_URL, where it would lack the cookies that are set here.
  if (originInUse(request, publicUrl) !== publicUrl)
    throw new Problem(409, "company_other_address", { values: { url: publicUrl } });

  const intent = await intentOf(runtime, form, user);
  const providers = [companyProvider(runtime, oidc, { wantsEmail: false })];
  const reply = await visit.nextAuth({ providers });
  const address =
    reply.headers.get("location") ?? ((await reply.clone().json()) as { url: string }).url;
  if (address.includes(authUrl("error"))) throw new Problem(502, "company_unreachable");
  if (address.includes(authUrl("signin"))) throw new Problem(403, "company_expired");
  const state = new URL(address, publicUrl).searchParams.get("state");
  await keepTrip(runtime, request, { intent, state });
  return reply;
}

/** Does what the browser set out for, once next-auth has verified the identity server's answer. */
export async function returnFromCompany(visit: CompanyVisit): Promise<Response> {
  const { runtime, request, user, oidc } = visit;
  const answer = request.nextUrl.searchParams;
  const trip = await readTrip(runtime, request);
  const failure = (code: string) => redirectTo(pageOfFailure(trip?.intent, code, user));
  if (!trip) return failure("company_expired");
  // The cookies are those of a newer trip in another tab, which still needs them.
  if (answer.get("state") !== trip.state)
    return failure(answer.has("state") ? "company_superseded" : "company_failed");

  const { intent } = trip;
  await endTrip(runtime, request);
  if (!serverCookie(runtime, request, "state").value) return failure("company_expired");
  if (answer.get("error") === "access_denied") return failure("company_denied");

  let claims: Claims | undefined;
  const { headers } = await visit.nextAuth({
    providers: [companyProvider(runtime, oidc, { wantsEmail: intent.to !== "sign-in" })],
    callbacks: {
      signIn({ profile }) {
        claims = profile as Claims;
        // An address stops next-auth before it makes a session.
        return "/";
      },
    },
  });
  if (!claims) return failure("company_failed");

  try {
    return redirectTo(await fulfil(visit, intent, companyUserOf(claims)), headers);
  } catch (error) {
    if (isProblem(error)) return failure(error.code);
    runtime.log.error({ err: error }, "A company sign-in failed");
    return failure("company_failed");
  }
}

/** Returns the page to go on to. */
async function fulfil(visit: CompanyVisit, intent: Intent, person: CompanyUser) {
  const { identity } = person;
  const { runtime, request, user, language } = visit;
  switch (intent.to) {
    case "sign-in":
      await startSession(runtime, request, await userOfIdentity(runtime, identity));
      return intent.next;
    case "join": {
      const { token, email = person.email } = intent;
      const joined = await acceptAsIdentity(runtime, { token, identity, email, language });
      await startSession(runtime, request, joined.user);
      return pageUrl("usage", joined.accountId);
    }
    case "link":
      // In another tab the user may have signed out, and someone else in.
      if (user?.session.id !== intent.sessionId) throw new Problem(401, "company_signed_out");
      await linkIdentity(runtime, user, identity);
      return `${pageUrl("profile")}#company`;
  }
}

function redirectTo(path: string, others?: Headers): Response {
  const headers = new Headers(others);
  headers.set("location", path);
  return new Response(null, { status: 302, headers });
}
