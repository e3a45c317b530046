import { api } from "./api";

/**
 * Posts one of next-auth's forms, and returns the code of its refusal, if any. Its own client
 * would add to every page and follow redirects to whichever address the server guessed.
 */
async function postAuthForm(action: string, fields: Record<string, string> = {}) {
  const { csrfToken } = await api<{ csrfToken: string }>("GET", "/api/auth/csrf");
  const body = new URLSearchParams({ ...fields, csrfToken, json: "true" });
  const reply = await fetch(`/api/auth/${action}`, { method: "POST", body });
  const { url } = (await reply.json()) as { url?: string };
  return reply.ok
    ? null
    : (new URL(url ?? "", location.href).searchParams.get("error") ?? "failed");
}

export const signIn = (provider: "credentials" | "link", fields: Record<string, string>) =>
  postAuthForm(`callback/${provider}`, fields);

/** Loads a page afresh, so that nothing cached for one user is left for the next. */
export const enter = (path: string) => location.assign(path);

export async function signOut(): Promise<void> {
  const refusal = await postAuthForm("signout");
  if (refusal) throw new Error(refusal);
  enter("/login");
}
