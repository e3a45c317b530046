import { expect, test, vi } from "vitest";
import { MINUTE_MS } from "@/lib/core/periods";
import { install } from "@/lib/testing/install";
import { OWNER } from "@/lib/testing/installation";
import { changePassword } from "./change-password";
import { checkPassword } from "./check-password";
import { RECENT_MINUTES } from "./confirm-user";
import { createOwner } from "./create-owner";
import {
  createSession,
  SESSION_LIFE_MS,
  MOST_SESSIONS,
  SEEN_EVERY_MS,
  userOfSession,
} from "./sessions";
import { resetPassword } from "./reset-password";

async function signedIn() {
  const parts = await install();
  const owner = await createOwner(parts.runtime, OWNER);
  return { ...parts, owner, session: await createSession(parts.runtime, owner, "") };
}

test("a session ends after 30 days, and its row is then pruned", async () => {
  const { runtime, clock, db, session } = await signedIn();
  const prune = () => runtime.store.housekeeping.prune(runtime.clock());
  clock.advance(SESSION_LIFE_MS - 1);
  await prune();
  expect(await userOfSession(runtime, session.id)).toMatchObject({ email: OWNER.email });
  clock.advance(1);
  expect(await userOfSession(runtime, session.id)).toBeNull();
  await prune();
  expect(await db.read.session.count()).toBe(0);
});

test("a page that polls writes its last use once in a quarter of an hour", async () => {
  const { runtime, clock, db, session } = await signedIn();
  const writes = vi.spyOn(runtime.store.sessions, "markSeen");
  for (let minute = 1; minute < 30; minute++) {
    clock.advance(MINUTE_MS);
    await userOfSession(runtime, session.id);
    await writes.mock.results.at(-1)?.value;
  }
  expect(writes).toHaveBeenCalledOnce();
  expect((await db.read.session.findFirst()).lastSeenAt - session.createdAt).toBe(SEEN_EVERY_MS);
});

test("a script that signs in again and again pushes out its own sessions, not one in use", async () => {
  const { runtime, clock, db, owner, session } = await signedIn();
  for (let count = 0; count < MOST_SESSIONS + 5; count++) {
    clock.advance(MINUTE_MS);
    await createSession(runtime, owner, "curl/8.5.0");
    await userOfSession(runtime, session.id);
  }
  expect(await db.read.session.count()).toBe(MOST_SESSIONS);
  expect(await userOfSession(runtime, session.id)).not.toBeNull();
});

test("a new password ends every session, also one that was being made with the old", async () => {
  const { runtime, session } = await signedIn();
  const checked = await checkPassword(runtime, OWNER, { peer: "" });
  await resetPassword(runtime, OWNER.email);
  expect(await userOfSession(runtime, session.id)).toBeNull();
  await expect(createSession(runtime, checked, "")).rejects.toMatchObject({ status: 401 });
});

test.each([
  ["Mozilla/5.0 (Windows NT 10.0; rv:128.0) Gecko/20100101 Firefox/128.0", "Firefox", "Windows"],
  ["", "", ""],
  [`${"x".repeat(200)}/1 ${"(".repeat(9_000)}`, expect.stringMatching(/^x{0,40}$/), ""],
])("a session names its browser and system (%#)", async (userAgent, browser, system) => {
  const { runtime, owner } = await signedIn();
  expect(await createSession(runtime, owner, userAgent)).toMatchObject({ browser, system });
});

test("a user without a password matches none, and can set one from a recent session", async () => {
  const { runtime, clock, db, owner, session } = await signedIn();
  await db.write((tx) => tx.user.updateMany({ data: { passwordHash: "" } }));
  const signIn = (password) => checkPassword(runtime, { ...OWNER, password }, { peer: "" });
  expect([await signIn(""), await signIn(OWNER.password)]).toEqual([null, null]);

  const setBy = async ({ id }) => changePassword(runtime, await userOfSession(runtime, id), OWNER);
  clock.advance(RECENT_MINUTES * MINUTE_MS + 1);
  await expect(setBy(session)).rejects.toMatchObject({ code: "session_too_old" });
  await setBy(await createSession(runtime, owner, ""));
  expect(await signIn(OWNER.password)).toMatchObject({ hasPassword: true });
});
