// A bare proxy on Forbrug's own two libraries. It checks and counts nothing.
import { createServer } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Pool } from "undici";

const [port, upstream, replies] = process.argv.slice(2);
const pool = new Pool(upstream);

let turn;
const SENDERS = {
  "at-once": (response, body) => void response.end(body),
  // As Forbrug does it.
  together(response, body) {
    turn ??= nextTurn().then(() => (turn = undefined));
    turn.then(() => response.end(body));
  },
};
const send = SENDERS[replies ?? "at-once"];

createServer((request, response) => {
  const { host, connection, ...headers } = request.headers;
  const chunks = [];
  pool.dispatch(
    { method: request.method, path: request.url, headers },
    {
      onRequestStart() {},
      onResponseStart: (_, status, replyHeaders) => void response.writeHead(status, replyHeaders),
      onResponseData: (_, chunk) => void chunks.push(chunk),
      onResponseEnd: () => send(response, chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)),
      onResponseError: () => void response.destroy(),
    },
  );
}).listen(Number(port), "127.0.0.1");
