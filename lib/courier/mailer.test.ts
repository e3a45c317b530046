import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { expect, it, onTestFinished } from "vitest";
import { readConfig } from "@/lib/config";
import { freePorts } from "@/lib/testing/server-process";
import { trustedCertificate } from "@/lib/testing/trusted-certificate";
import { createCourier } from "./courier";

/** It leads to this machine, but Forbrug does not take it for loopback. */
const REMOTE = "0.0.0.0";
const MAIL = { id: "1", to: "owner@example.com", subject: "Hello", text: "Hello" };
const refusal = (responseCode) => Object.assign(new Error("No"), { responseCode });

async function relay(options = {}) {
  const { key, cert, distrust } = trustedCertificate(`IP:${REMOTE}`);
  const [logins, mails] = [[], []];
  const server = new SMTPServer({
    key,
    cert,
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 100,
    onAuth({ username, password }, { secure }, done) {
      logins.push({ secure });
      done(password === "se/cret" ? null : refusal(535), { user: username });
    },
    onData: (stream, { hostNameAppearsAs }, done) =>
      stream.resume().on("end", () => (mails.push({ from: hostNameAppearsAs }), done())),
    ...options,
  }).on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));

  const { port } = server.server.address();
  function courier({ host = REMOTE, login = "shop:se%2Fcret@", query = "", ...env } = {}) {
    const scheme = options.secure ? "smtps" : "smtp";
    return createCourier(
      readConfig({ SMTP_URL: `${scheme}://${login}${host}:${port}${query}`, ...env }),
    );
  }
  return { logins, mails, courier, distrust, port };
}

it.each([{ secure: false }, { secure: true }])("logs in over TLS with %o", async (options) => {
  const { courier, logins, mails } = await relay(options);
  await courier().verify();
  expect(mails).toEqual([]);
  expect(await courier().mail(MAIL)).toBeNull();
  expect(logins).toEqual([{ secure: true }, { secure: true }]);
  expect(mails).toHaveLength(1);
});

it.each(["", "?ignoreTLS=true", "?requireTLS=false", "?opportunisticTLS=true"])(
  "keeps the login from a server without STARTTLS, with the query '%s'",
  async (query) => {
    const { courier, logins } = await relay({ disabledCommands: ["STARTTLS"] });
    expect(await courier({ query }).mail(MAIL)).toBe("mail_tls");
    await expect(courier({ query }).verify()).rejects.toThrow("only sent over TLS");
    expect(logins).toEqual([]);
  },
);

it("needs no TLS on loopback, or without a login", async () => {
  const { courier } = await relay({ disabledCommands: ["STARTTLS"], authOptional: true });
  expect(await courier({ host: "127.0.0.1" }).mail(MAIL)).toBeNull();
  expect(await courier({ login: "" }).mail(MAIL)).toBeNull();
});

it.each([false, true])(
  "keeps the login from an unknown certificate (smtps: %s)",
  async (secure) => {
    const { courier, logins, distrust } = await relay({ secure });
    distrust();
    await expect(courier().verify()).rejects.toThrow(/self.signed.*NODE_EXTRA_CA_CERTS/);
    expect(logins).toEqual([]);
  },
);

it("takes the certificate that a relay on loopback has made for itself", async () => {
  const { courier, distrust } = await relay();
  distrust();
  expect(await courier({ host: "127.0.0.1" }).mail(MAIL)).toBeNull();
});

it("waits for a relay that greets after ten seconds", async () => {
  const { courier } = await relay({ onConnect: (_, done) => setTimeout(done, 10_000) });
  expect(await courier().mail(MAIL)).toBeNull();
});

it("stops waiting when it is closed", async () => {
  let isConnected = false;
  const courier = (await relay({ onConnect: () => (isConnected = true) })).courier();
  const sent = courier.mail(MAIL);
  await expect.poll(() => isConnected).toBe(true);
  await courier.close();
  expect(await sent).toBe("mail_server");
});

it.each([
  [{ PUBLIC_URL: "https://forbrug.example.com" }, /^forbrug\.example\.com$/],
  [{ SMTP_FROM: "Shop <alerts@example.com>" }, /^[\w.-]+\.[a-z]+$/],
  [{ PUBLIC_URL: "https://forbrug.example.com", query: "?name=out.example.com" }, /^out\./],
])("greets with a full name, given %o", async (settings, name) => {
  const { courier, mails } = await relay();
  await courier(settings).mail(MAIL);
  expect(mails[0].from).toMatch(name);
});

it.each([
  ["onConnect", 421, "mail_server"],
  ["onConnect", 554, "mail_server"],
  ["onAuth", 454, "mail_server"],
  ["onAuth", 535, "mail_login"],
  ["onMailFrom", 421, "mail_server"],
  ["onRcptTo", 421, "mail_server"],
  ["onRcptTo", 450, "mail_server"],
  ["onRcptTo", 550, "mail_refused"],
])("reads a refusal in %s with %i as %s", async (step, code, failure) => {
  const { courier } = await relay({ [step]: (...args) => args.at(-1)(refusal(code)) });
  expect(await courier().mail(MAIL)).toBe(failure);
});

it("says what to do about a login that is wrong or missing, and about a closed port", async () => {
  const { courier, port } = await relay();
  await expect(courier({ login: "shop:wrong@" }).verify()).rejects.toThrow(
    `The mail server ${REMOTE}:${port} did not accept the login (Invalid login: 535 No). Check`,
  );
  expect(await courier({ login: "" }).mail(MAIL)).toBe("mail_login");
  const closed = readConfig({ SMTP_URL: `smtp://127.0.0.1:${(await freePorts(1))[0]}` });
  await expect(createCourier(closed).verify()).rejects.toThrow(/ECONNREFUSED.*Check the host/);
});

it.each(["se/cret", "25/cret", "se#cret", "25#cret", "25?cret", "a/b=="])(
  "asks for the password %s to be percent-encoded, without showing it",
  (password) => {
    const read = () => readConfig({ SMTP_URL: `smtp://me@example.com:${password}@host:587` });
    expect(read).toThrow(/^SMTP_URL .* Percent-encode it: [^@]*$/);
  },
);
