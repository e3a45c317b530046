import { decode, encode } from "next-auth/jwt";
import type { NextRequest } from "next/server";
import { pageUrl, withQuery } from "@/lib/contracts/pages";
import type { Runtime } from "@/lib/runtime/current";
import { findInvitation } from "@/lib/services/access/accept-invitation";
import { Problem } from "@/lib/services/problem";
import { confirmUser } from "@/lib/services/sign-in/confirm-user";
import type { SignedInUser } from "@/lib/services/sign-in/sessions";
import { readEmail } from "@/lib/services/sign-in/read-email";
import { localPath } from "./address";
import { serverCookie } from "./cookies";
import { sessionSecret } from "./session";
import { setCookie } from "./start-session";

/** What a browser went to the identity server for. It waits in an encrypted cookie meanwhile. */
export type Intent =
  | { to: "sign-in"; next: string }
  | { to: "join"; token: string; email?: string }
  | { to: "link"; sessionId: string };

const PURPOSE = "company-intent";

/** Longer than next-auth's own cookies last, so that a late return still finds its page. */
const LIFE_SECONDS = 3_600;

/** Refuses at once what could not succeed after the visit to the identity server. */
export async function intentOf(
  runtime: Runtime,
  form: URLSearchParams,
  user: SignedInUser | null,
): Promise<Intent> {
  const field = (name: string) => form.get(name) ?? "";
  if (field("to") === "link") {
    if (!user) throw new Problem(401, "not_signed_in");
    await confirmUser(runtime, user, field("currentPassword"));
    return { to: "link", sessionId: user.session.id };
  }
  if (field("to") === "join") {
    if (!(await findInvitation(runtime, field("token"))))
      throw new Problem(404, "invitation_spent");
    const email = form.has("email") ? readEmail(field("email")) : undefined;
    return { to: "join", token: field("token"), email };
  }
  // A cookie holds 4 kB.
  const next = localPath(field("callbackUrl"));
  return { to: "sign-in", next: next.length > 2_000 ? "/" : next };
}

/** A browser has one trip under way. The identity server hands its `state` back with the answer. */
interface Trip {
  intent: Intent;
  state: string | null;
}

export async function keepTrip(runtime: Runtime, request: NextRequest, trip: Trip) {
  const [secret, maxAge] = [sessionSecret(runtime), LIFE_SECONDS];
  const value = await encode({ token: { trip }, secret, salt: PURPOSE, maxAge });
  await setCookie(runtime, request, { purpose: PURPOSE, value, maxAge });
}

export async function readTrip(runtime: Runtime, request: NextRequest): Promise<Trip | null> {
  const token = serverCookie(runtime, request, PURPOSE).value;
  const kept = await decode({ token, secret: sessionSecret(runtime), salt: PURPOSE }).catch(
    () => null,
  );
  return (kept?.trip as Trip | undefined) ?? null;
}

export const endTrip = (runtime: Runtime, request: NextRequest) =>
  setCookie(runtime, request, { purpose: PURPOSE, value: "", maxAge: 0 });

/** The page that the browser set out from, which shows the problem with this code. */
export function pageOfFailure(
  intent: Intent | undefined,
  company: string,
  user: SignedInUser | null,
): string {
  if (intent?.to === "link" && user) return `${pageUrl("profile", undefined, { company })}#company`;
  if (intent?.to === "join") return withQuery("/invitation", { token: intent.token, company });
  const next = intent?.to === "link" ? pageUrl("profile") : intent?.next;
  return withQuery("/login", { next, company });
}
