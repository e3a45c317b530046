import { cookies, headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { pageUrl, withQuery, type Page } from "@/lib/contracts/pages";
import { getRuntime } from "@/lib/runtime/current";
import { ownName, preference, type Browser } from "./cookies";
import { signedInUser } from "./session";

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;
export type PageContext = Awaited<ReturnType<typeof accountPage>>;

export const currentBrowser = async (): Promise<Browser> => ({
  cookies: await cookies(),
  headers: await headers(),
});

export const currentUser = cache(async () => {
  // Reading cookies first tells Next.js not to render the page while building, without a runtime.
  const browser = await currentBrowser();
  return signedInUser(getRuntime(), browser);
});

export async function currentPreference(name: string): Promise<string | undefined> {
  const browser = await currentBrowser();
  return preference(getRuntime(), browser, name);
}

/** A page's query, with the first value of each name. */
export async function queryOf(searchParams: SearchParams): Promise<Record<string, string>> {
  const entries = Object.entries(await searchParams);
  return Object.fromEntries(entries.map(([name, value]) => [name, [value].flat()[0] ?? ""]));
}

/** Sends a stranger to sign in, and from there back to `address`. */
export async function userPage(address: string) {
  const user = await currentUser();
  if (!user) redirect(withQuery("/login", { next: address }));
  const runtime = getRuntime();
  return { runtime, user, accounts: await runtime.store.accounts.listFor(user.id) };
}

/**
 * Guards a dashboard page, whose account is the one in `?account=`. An address without it leads to
 * the account that was opened last, so that a copy or a reload always shows the same figures.
 */
export async function accountPage(page: Page, searchParams: SearchParams) {
  const query = await queryOf(searchParams);
  const { runtime, user, accounts } = await userPage(pageUrl(page, query.account, query));

  const named = (id?: string) => accounts.find((account) => account.id === id);
  if (query.account && !named(query.account)) notFound();
  const accountCookie = ownName(runtime, "account");
  const lastOpened = await currentPreference(accountCookie);
  const account = named(query.account) ?? named(lastOpened) ?? accounts[0];
  if (!account) redirect("/welcome");
  if (!query.account) redirect(pageUrl(page, account.id, { ...query, account: account.id }));
  if (account.isDemo && !(await runtime.demo.of(account.id).whole())) notFound();
  return { runtime, user, account, accounts, accountCookie, page, query };
}

/** Guards a page about the user, which opens without an account too. `context` is then null. */
export async function personalPage(page: Page, searchParams: SearchParams) {
  const query = await queryOf(searchParams);
  const { runtime, user, accounts } = await userPage(pageUrl(page, query.account, query));
  const context = accounts.length > 0 ? await accountPage(page, searchParams) : null;
  return { runtime, user, query, context };
}
