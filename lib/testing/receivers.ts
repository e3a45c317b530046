import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { simpleParser, type ParsedMail } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A mail server on loopback that keeps what it gets. */
export async function startInbox() {
  const mails: ParsedMail[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith("nobody@") ? new Error("No such user") : null),
    onData: (stream, _, done) =>
      void simpleParser(stream).then((mail) => (mails.push(mail), done())),
  });
  const listening = server.listen(0, "127.0.0.1");
  await once(listening, "listening");
  const url = `smtp://127.0.0.1:${(listening.address() as AddressInfo).port}`;
  return { url, mails, close: () => new Promise<void>((resolve) => server.close(resolve)) };
}

/** A webhook on loopback. It answers with each of `statuses` in turn, and then 200. 0 is silence. */
export async function startWebhook(...statuses: number[]) {
  const posts: { headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    posts.push({ headers: request.headers, body: await text(request) });
    const status = statuses.shift() ?? 200;
    if (status) response.writeHead(status, { location: "/elsewhere" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`;
  return { url, posts, close: () => server.close().closeAllConnections() };
}
