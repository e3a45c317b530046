import { describe, expect, test } from "vitest";
import { issueApiToken } from "@/lib/services/access/api-tokens";
import { changeMember } from "@/lib/services/access/change-member";
import { invite } from "@/lib/services/access/invite";
import { createAccount, mayCreateAccounts } from "@/lib/services/accounts/create-account";
import { addChannel } from "@/lib/services/alerts/add-channel";
import { OWNER } from "@/lib/testing/installation";
import { installWithOwner, tokenIn } from "@/lib/testing/people";
import { changeEmail, confirmEmail } from "./change-email";
import { checkPassword } from "./check-password";
import { deleteUser } from "./delete-user";
import { setupLink } from "./setup-link";

const to = (email, currentPassword = OWNER.password) => ({ email, currentPassword });
const mailTo = (email) => ({ type: "email", email, language: "en" });

/** The tables in which a text stands. */
async function tablesWith(db, text) {
  const found = [];
  for (const table of Object.keys(db.read).filter((name) => db.read[name]?.findMany)) {
    const rows = await db.read[table].findMany();
    if (rows.some((row) => Object.values(row).join().includes(text))) found.push(table);
  }
  return found;
}

/** A second owner, who has left their address in every place that can hold one. */
async function withPartner(options?) {
  const parts = await installWithOwner(options);
  const { runtime, shop, by } = parts;
  const partner = await parts.join("partner@example.com", "owner");
  await invite(runtime, shop, "viewer", by(partner));
  await issueApiToken(runtime, shop.id, "Script", by(partner));
  await addChannel(runtime, shop.id, mailTo(partner.email), by(partner));
  return { ...parts, partner };
}

describe("a new email", () => {
  test("holds at once without mail, and what the user made follows it", async () => {
    const { runtime, db, shop, owner, partner, by } = await withPartner();
    const elsewhere = await createAccount(runtime, owner, "Not the partner's", "en");
    await addChannel(runtime, elsewhere.id, mailTo(partner.email), by(owner));
    const email = "ny@example.com";
    expect(await changeEmail(runtime, partner, to(" Ny@Example.com"), "en")).toEqual({
      email,
      isChanged: true,
    });
    expect(await checkPassword(runtime, { ...OWNER, email }, { peer: "" })).toMatchObject({
      id: partner.id,
    });

    const labels = async ({ id }) =>
      (await runtime.store.alertChannels.list(id)).map(({ label }) => label).sort();
    expect(await labels(shop)).toEqual([email, OWNER.email]);
    expect(await labels(elsewhere)).toEqual([OWNER.email, partner.email]);
    expect(await runtime.store.changes.latest(elsewhere.id, 9)).toMatchObject([
      { detail: { name: partner.email } },
    ]);
    expect(await runtime.store.changes.latest(shop.id, 1)).toMatchObject([
      { kind: "email_changed", detail: { from: partner.email, name: email } },
    ]);

    await changeMember(runtime, shop.id, partner.id, null, by(owner));
    expect([await db.read.apiToken.count(), await db.read.invitation.count()]).toEqual([0, 0]);
  });

  test("leaves one channel where both addresses had one", async () => {
    const { runtime, shop, owner, by } = await installWithOwner();
    await addChannel(runtime, shop.id, mailTo("ny@example.com"), by(owner));
    await changeEmail(runtime, owner, to("ny@example.com"), "en");
    expect(await runtime.store.alertChannels.list(shop.id)).toMatchObject([
      { label: "ny@example.com" },
    ]);
  });

  test("needs the password if there is one, and cannot be used to list who has a login", async () => {
    const { runtime, owner, partner, dropPassword } = await withPartner();
    const refusal = (user, typed) =>
      changeEmail(runtime, user, typed, "en").catch(({ code }) => code);
    expect(await refusal(owner, to(partner.email, "a guess"))).toBe("wrong_password");
    expect(await refusal(owner, to("no address"))).toBe("invalid_email");
    expect(await refusal(owner, to(OWNER.email))).toBe("email_unchanged");
    await dropPassword(partner);
    Object.assign(partner, {
      hasPassword: false,
      session: { createdAt: new Date(runtime.clock()) },
    });
    for (let tries = 0; tries < 5; tries++)
      expect(await refusal(partner, { email: OWNER.email })).toBe("email_taken");
    expect(await refusal(partner, { email: OWNER.email })).toBe("too_many_requests");
  });

  test("waits with mail for its user to confirm, and the old address is told", async () => {
    const { runtime, owner, partner, mails } = await withPartner({ mail: true });
    const email = "ny@example.com";
    expect(await changeEmail(runtime, owner, to(email), "en")).toEqual({ email, isChanged: false });
    const confirm = (user) => confirmEmail(runtime, user, tokenIn(mails[0].text), "en");
    await expect(confirm(partner)).rejects.toMatchObject({ code: "link_of_another" });
    expect(await runtime.store.users.find(owner.id)).toMatchObject({ email: OWNER.email });

    await confirm(owner);
    expect(await runtime.store.users.find(owner.id)).toMatchObject({ email });
    expect(mails).toMatchObject([
      { to: { text: email } },
      { to: { text: OWNER.email }, text: expect.stringContaining(`now uses ${email}`) },
    ]);
    await expect(confirm(owner)).rejects.toMatchObject({ code: "link_spent" });
  });

  test("that has a login gets the usual answer with mail, and no link", async () => {
    const { runtime, owner, partner, mails } = await withPartner({ mail: true });
    const { email } = partner;
    expect(await changeEmail(runtime, owner, to(email), "en")).toEqual({ email, isChanged: false });
    expect(mails).toMatchObject([
      { to: { text: email }, text: expect.not.stringContaining("token") },
    ]);
    await expect(changeEmail(runtime, owner, to("nobody@example.com"), "en")).rejects.toMatchObject(
      {
        code: "confirmation_not_sent",
      },
    );
  });
});

describe("deleting a login", () => {
  test("takes its demo and hooks along, and leaves none of its addresses in any table", async () => {
    const { runtime, db, shop, owner, partner, by, join } = await withPartner();
    const former = await createAccount(runtime, owner, "Left earlier", "en");
    await join(partner, "viewer", former);
    await changeMember(runtime, former.id, partner.id, null, by(owner));
    const hook = { type: "webhook", url: "https://hooks.example.com/a", language: "en" };
    await addChannel(runtime, shop.id, hook, by(partner));
    await runtime.store.demo.open(partner.id, "Demo", new Date(0));
    const { email } = await changeEmail(runtime, partner, to("partner@example.org"), "en");
    expect(await tablesWith(db, "partner@")).toEqual(
      expect.arrayContaining(["user", "change", "invitation", "apiToken", "alertChannel"]),
    );

    const remove = (password) => deleteUser(runtime, { ...partner, email }, password);
    await expect(remove("a guess")).rejects.toMatchObject({ code: "wrong_password" });
    await remove(OWNER.password);
    expect(await tablesWith(db, "partner@")).toEqual([]);
    expect(await tablesWith(db, partner.id)).toEqual([]);
    expect(await db.read.account.count({ where: { isDemo: true } })).toBe(0);
    expect(await runtime.store.alertChannels.list(shop.id)).toMatchObject([{ label: OWNER.email }]);
  });

  test("is refused, with nothing left, while an account has no other owner", async () => {
    const { runtime, partner } = await withPartner();
    await createAccount(runtime, partner, "Own shop", "en");
    await expect(deleteUser(runtime, partner, OWNER.password)).rejects.toMatchObject({
      code: "only_owner",
      values: { names: "Own shop" },
    });
    expect(await runtime.store.accounts.listFor(partner.id)).toHaveLength(2);
  });

  test("passes the first owner's place to an owner, and never opens the set-up again", async () => {
    const { runtime, db, owner, join } = await installWithOwner();
    const viewer = await join("viewer@example.com", "viewer");
    const partner = await join("partner@example.com", "owner");
    await deleteUser(runtime, owner, OWNER.password);
    await db.write((tx) => tx.account.deleteMany());
    expect(await mayCreateAccounts(runtime, viewer)).toBe(false);
    expect(await mayCreateAccounts(runtime, partner)).toBe(true);

    await deleteUser(runtime, viewer, OWNER.password);
    await expect(deleteUser(runtime, partner, OWNER.password)).rejects.toMatchObject({
      code: "last_founder",
    });
    expect(await setupLink(runtime)).toBeNull();
  });
});
