import { LRUCache } from "lru-cache";
import { decode, type JWT } from "next-auth/jwt";
import { MINUTE_MS } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import type { User } from "@/lib/store/users";

export interface CookieJar {
  get(name: string): { value: string } | undefined;
}

export const loginSecret = (runtime: Runtime) => runtime.secrets.derive("logins");

/** Browsers share cookies between a host's ports, so each installation has names of its own. */
export const cookieName = (runtime: Runtime, purpose: string) =>
  `forbrug-${runtime.secrets.derive("cookie names").slice(0, 8)}.${purpose}`;

/** An open page asks every second, and decrypting its cookie takes longer than the answer. */
const decoded = new LRUCache<string, JWT>({ max: 1_000, ttl: MINUTE_MS });

async function loginIn(token: string, secret: string): Promise<JWT | null> {
  const known = decoded.get(secret + token);
  if (known) return known;
  const login = await decode({ token, secret }).catch(() => null);
  if (login) decoded.set(secret + token, login);
  return login;
}

/** Reads the user afresh on each request, so that a new password ends other logins at once. */
export async function signedInUser(runtime: Runtime, cookies: CookieJar): Promise<User | null> {
  const token = cookies.get(cookieName(runtime, "session-token"))?.value;
  const login = token ? await loginIn(token, loginSecret(runtime)) : null;
  const user = login?.sub ? await runtime.store.users.find(login.sub) : null;
  return user && user.loginEpoch === login?.loginEpoch ? user : null;
}
