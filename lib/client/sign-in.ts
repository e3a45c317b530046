import { authUrl, COMPANY } from "@/lib/contracts/routes";
import { throwRefusal } from "./api";

/**
 * Posts one of next-auth's forms. Its own client would add script to every page, and would follow
 * redirects to an address that it guesses.
 */
async function postAuthForm(action: string, fields: Record<string, string> = {}) {
  const { csrfToken } = (await (await fetch(authUrl("csrf"))).json()) as { csrfToken: string };
  const body = new URLSearchParams({ ...fields, csrfToken, json: "true" });
  return fetch(authUrl(action), { method: "POST", body });
}

/** The code of next-auth's refusal, if any. */
async function refusalIn(reply: Response) {
  const { url } = (await reply.json()) as { url?: string };
  return reply.ok
    ? null
    : (new URL(url ?? "", location.href).searchParams.get("error") ?? "failed");
}

export const signIn = (provider: "credentials" | "link", fields: Record<string, string>) =>
  postAuthForm(`callback/${provider}`, fields).then(refusalIn);

export async function goToCompany(fields: Record<string, string>): Promise<void> {
  const reply = await postAuthForm(`signin/${COMPANY}`, fields);
  if (!reply.ok) return throwRefusal(reply);
  location.assign(((await reply.json()) as { url: string }).url);
}

/** Loads a page afresh, so that nothing cached for one user is left for the next. */
export const enter = (path: string) => location.assign(path);

export async function endSession(): Promise<void> {
  const refusal = await postAuthForm("signout").then(refusalIn);
  if (refusal) throw new Error(refusal);
}

export const signOut = () => endSession().then(() => enter("/login"));
