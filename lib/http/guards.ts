import type { Account } from "@/lib/core/account";
import type { Runtime } from "@/lib/runtime/create";
import { accountOfApiToken } from "@/lib/services/access/api-tokens";
import { mayCreateAccounts } from "@/lib/services/accounts/create-account";
import { noSuchAccount, Problem } from "@/lib/services/problem";
import type { SignedInUser } from "@/lib/services/sign-in/sessions";
import type { Author } from "@/lib/store/ledger";

export interface Visit {
  runtime: Runtime;
  request: Request;
  user: SignedInUser | null;
  params: Record<string, string>;
}

export const anyone = ({ user }: Visit) => ({ user });

export function signedIn({ runtime, user }: Visit): { user: SignedInUser; by: Author } {
  if (!user) throw new Problem(401, "not_signed_in");
  return { user, by: { email: user.email, atMs: runtime.clock() } };
}

export async function founder(visit: Visit) {
  const access = signedIn(visit);
  if (!(await mayCreateAccounts(visit.runtime, access.user))) throw new Problem(403, "owners_only");
  return access;
}

/** For routes under /api/accounts/[id]. An account that is not the user's gives 404. */
export async function member(visit: Visit) {
  if (!visit.user && (await accountOfToken(visit))) throw new Problem(403, "token_reads_only");
  const access = signedIn(visit);
  const accounts = await visit.runtime.store.accounts.listFor(access.user.id);
  const account = accounts.find(({ id }) => id === visit.params.id);
  if (!account) throw noSuchAccount();
  await untilWhole(visit, account);
  return { ...access, account };
}

export async function owner(visit: Visit) {
  const access = await member(visit);
  if (access.account.role !== "owner") throw new Problem(403, "owners_only");
  return access;
}

/** A member, or a script with one of the account's API tokens. */
export async function reader(visit: Visit): Promise<{ account: Account }> {
  const account = await accountOfToken(visit);
  if (!account) return member(visit);
  if (account.id !== visit.params.id) throw noSuchAccount();
  await untilWhole(visit, account);
  return { account };
}

/** A demo is rewritten in many commits, and must not be read halfway. */
async function untilWhole({ runtime }: Visit, { id, isDemo }: Account): Promise<void> {
  if (isDemo && !(await runtime.demo.of(id).whole())) throw noSuchAccount();
}

async function accountOfToken({ runtime, request, user }: Visit): Promise<Account | null> {
  const token = /^bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (!token) return null;
  const account = await accountOfApiToken(runtime, token);
  // A reverse proxy with a sign-in of its own may add a token to a member's requests.
  if (!account && !user) throw new Problem(401, "token_unknown");
  return account;
}
