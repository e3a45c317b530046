import Bowser from "bowser";
import type { SessionList } from "@/lib/contracts/schemas/access";
import { DAY_MS, MINUTE_MS } from "@/lib/core/periods";
import type { Runtime } from "@/lib/runtime/current";
import { Problem } from "@/lib/services/problem";
import type { Session } from "@/lib/store/sessions";
import type { User } from "@/lib/store/users";

export const SESSION_LIFE_MS = 30 * DAY_MS;
export const MOST_SESSIONS = 50;

/** An open page asks every second, and on SQLite each write holds up the gateway. */
export const SEEN_EVERY_MS = 15 * MINUTE_MS;

/** A user, with the session that this request came by. */
export type SignedInUser = User & { session: Session };

/** Either is empty if the header does not tell. The header itself is not kept. */
function deviceOf(userAgent: string) {
  const { browser, os } = Bowser.parse(userAgent.slice(0, 300) || "unknown");
  const short = (name = "") => name.trim().slice(0, 40);
  return { browser: short(browser.name), system: short(os.name) };
}

export async function createSession(
  runtime: Runtime,
  user: User,
  userAgent: string,
): Promise<Session> {
  const now = new Date(runtime.clock());
  const times = { createdAt: now, lastSeenAt: now, expiresAt: new Date(+now + SESSION_LIFE_MS) };
  const details = { ...deviceOf(userAgent), ...times };
  const session = await runtime.store.sessions.start(user, details, MOST_SESSIONS);
  if (!session) throw new Problem(401, "not_signed_in");
  return session;
}

/** Reads the database each time, so that a session ends at once on every replica. */
export async function userOfSession(runtime: Runtime, id: string): Promise<SignedInUser | null> {
  const { store, clock, log } = runtime;
  const now = new Date(clock());
  const found = await store.sessions.find(id, now);
  if (!found) return null;
  if (+now - +found.session.lastSeenAt >= SEEN_EVERY_MS) {
    // Not awaited, so that pages can be read while the database takes no writes.
    store.sessions
      .markSeen(id, now)
      .catch((error: unknown) => log.debug({ err: error }, "A session's last use was not saved"));
  }
  return { ...found.user, session: found.session };
}

/** The caller's own session comes first. */
export async function listSessions(
  { store, clock }: Runtime,
  user: SignedInUser,
): Promise<SessionList> {
  const rows = await store.sessions.list(user.id, new Date(clock()));
  const sessions = rows.map(({ id, browser, system, createdAt, lastSeenAt }) => ({
    id,
    browser,
    system,
    createdAt: createdAt.toISOString(),
    lastSeenAt: lastSeenAt.toISOString(),
    isCurrent: id === user.session.id,
  }));
  return { sessions: sessions.sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent)) };
}

/** One that has ended already, or is someone else's, is left as it is. */
export const endSession = ({ store }: Runtime, user: User, sessionId: string) =>
  store.sessions.end(user.id, sessionId);

export const endOtherSessions = ({ store }: Runtime, user: SignedInUser) =>
  store.sessions.endAll(user.id, user.session.id);
