import { lookup } from "node:dns";
import type { LookupFunction } from "node:net";
import { createTransport } from "nodemailer";
import { Agent, request } from "undici";
import type { Config } from "@/lib/config";
import type { DeliveryFailure } from "@/lib/contracts/schemas/alerts";
import { isPrivateHost, isPublicAddress } from "@/lib/core/alerts/public-address";

export interface Mail {
  id: string;
  to: string;
  subject: string;
  text: string;
}

export type Courier = ReturnType<typeof createCourier>;

/** Short enough for a delivery to end within a shutdown. */
const TIMEOUT_MS = 7_000;

const FAILURES: Record<string, DeliveryFailure> = {
  EPRIVATE: "private_address",
  ETIMEDOUT: "timeout",
  [DOMException.TIMEOUT_ERR]: "timeout",
  EAUTH: "mail_login",
  EENVELOPE: "mail_refused",
  EMESSAGE: "mail_refused",
};

const failureOf = ({ code = "" }: NodeJS.ErrnoException) => FAILURES[code] ?? "unreachable";

/** Checks the addresses that the socket will really use, which defeats DNS rebinding. */
export const publicLookup: LookupFunction = (hostname, options, done) =>
  lookup(hostname, options, (error, found, family) => {
    const addresses = typeof found === "string" ? [{ address: found }] : found;
    const allowed = error || addresses.every(({ address }) => isPublicAddress(address));
    done(
      allowed ? error : Object.assign(new Error("Private"), { code: "EPRIVATE" }),
      found,
      family,
    );
  });

/** Sends alerts by mail and webhook. Each method resolves to a failure, or to null. */
export function createCourier({ smtpUrl, mailFrom, webhookAllowPrivate }: Config) {
  const dispatcher = new Agent({ connect: webhookAllowPrivate ? {} : { lookup: publicLookup } });
  const patience = {
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
  const mailer = smtpUrl ? createTransport({ url: smtpUrl, ...patience }) : undefined;

  return {
    /** Follows no redirect, and reads nothing but the status. */
    async post(url: string, body: string, signature = {}): Promise<DeliveryFailure | null> {
      // A literal address is never looked up.
      if (!webhookAllowPrivate && isPrivateHost(new URL(url))) return "private_address";
      const headers = { "content-type": "application/json", "user-agent": "forbrug", ...signature };
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      return request(url, { method: "POST", headers, body, signal, dispatcher }).then(
        ({ statusCode, body: reply }) => {
          void reply.dump().catch(() => {});
          return statusCode < 300 ? null : (`http_${statusCode}` as const);
        },
        failureOf,
      );
    },

    async mail({ id, to, subject, text }: Mail): Promise<DeliveryFailure | null> {
      if (!mailer) return "mail_not_set_up";
      // A retry has the same id, so that an inbox can tell a repeat.
      const marks = {
        messageId: `<${id}@forbrug>`,
        headers: { "auto-submitted": "auto-generated" },
      };
      const message = { from: mailFrom, to: { name: "", address: to }, subject, text, ...marks };
      return mailer.sendMail(message).then(() => null, failureOf);
    },

    close: () => dispatcher.destroy(),
  };
}
