/** What nodemailer rejects with. `responseCode` is the server's, if it gave one. */
export interface MailError extends Error {
  code?: string;
  responseCode?: number;
}

const REMEDIES = {
  mail_tls: [
    "could not be reached securely",
    "A login is only sent over TLS. Use smtps:// with port 465, or smtp:// with a port that offers STARTTLS, such as 587. The certificate must be for that host, and a private authority goes in NODE_EXTRA_CA_CERTS.",
  ],
  mail_login: [
    "did not accept the login",
    "Check the user and the password in SMTP_URL. Some services want an app password.",
  ],
  mail_refused: ["refused the mail", "Check the recipient and SMTP_FROM."],
  mail_server: [
    "did not answer, or is not taking mail",
    "Check the host and the port in SMTP_URL, and that this machine may connect to it. Port 465 needs smtps://.",
  ],
} as const;

export function mailFailureOf({
  code,
  responseCode = 0,
  message,
}: MailError): keyof typeof REMEDIES {
  // Any command can be answered with "not now", such as 421, which is no fault of what was asked.
  if (responseCode >= 400 && responseCode < 500) return "mail_server";
  // A failed handshake has the code of any other socket error.
  const isHandshake = code === "ESOCKET" && /certificate|SSL|TLS/.test(message);
  if (code === "ETLS" || isHandshake) return "mail_tls";
  if (code === "EAUTH" || responseCode === 530) return "mail_login";
  return code === "EENVELOPE" || code === "EMESSAGE" ? "mail_refused" : "mail_server";
}

/** What went wrong, in the server's own words too, and what to do about it. */
export function explainMailError(error: MailError, host: string): string {
  const [what, remedy] = REMEDIES[mailFailureOf(error)];
  return `The mail server ${host} ${what} (${error.message.replace(/\s+/g, " ").trim()}). ${remedy}`;
}
