import type { Language } from "@/lib/core/language";
import { digestOf } from "@/lib/core/secrets/token";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";
import type { User } from "@/lib/store/users";
import { confirmUser } from "./confirm-user";
import type { SignedInUser } from "./sessions";
import { newLink } from "./links";
import { mailUser } from "./mail-user";
import { readEmail } from "./read-email";
import { countRequest } from "./throttle";

/** With mail, the change waits for a link that goes to the new address. Without, it is made at once. */
export async function changeEmail(
  runtime: Runtime,
  user: SignedInUser,
  typed: { email: string; currentPassword?: string },
  language: Language,
): Promise<{ email: string; isChanged: boolean }> {
  const email = readEmail(typed.email);
  if (email === user.email) throw new Problem(400, "email_unchanged", { field: "email" });
  await confirmUser(runtime, user, typed.currentPassword);
  await countRequest(runtime, [{ subject: ["new addresses of", user.id], most: 5 }]);

  const isChanged = !runtime.config.smtpUrl;
  await (isChanged ? move(runtime, user, email) : mailLink(runtime, user, email, language));
  return { email, isChanged };
}

/** Only the owner of the address learns that it has a login: both cases store a link and send a mail. */
async function mailLink(runtime: Runtime, user: User, to: string, language: Language) {
  const { link, url } = newLink(runtime, user.id, "email");
  await runtime.store.signInLinks.add({ ...link, email: to });
  const other = (await runtime.store.users.credentialsOf(to))?.user;
  const isSent = await (other
    ? mailUser(runtime, { kind: "taken", to, language: other.language ?? language })
    : mailUser(runtime, { kind: "confirm", to, language, url }));
  if (!isSent) throw new Problem(502, "confirmation_not_sent");
}

async function move({ store, clock }: Runtime, user: User, email: string): Promise<void> {
  if (!(await store.profiles.changeEmail(user.id, email, clock())))
    throw new Problem(409, "email_taken", { field: "email" });
}

/**
 * The link works only for the user who asked for it. Otherwise a mistyped address would let a
 * stranger confirm it, and then reset the password.
 */
export async function addressOfLink(runtime: Runtime, user: User, token: string): Promise<string> {
  const link = await runtime.store.signInLinks.find(digestOf(token), "email", runtime.clock());
  if (!link?.email) throw new Problem(404, "link_spent");
  if (link.userId !== user.id) throw new Problem(403, "link_of_another");
  return link.email;
}

export async function confirmEmail(
  runtime: Runtime,
  user: User,
  token: string,
  language: Language,
) {
  const email = await addressOfLink(runtime, user, token);
  await move(runtime, user, email);
  await mailUser(runtime, { kind: "changed", to: user.email, language, email });
  return { email };
}
