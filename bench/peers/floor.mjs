// The least that a proxy on Forbrug's own two libraries can do. It checks and counts nothing.
import { createServer } from "node:http";
import { Pool } from "undici";

const [port, upstream] = process.argv.slice(2);
const pool = new Pool(upstream);

createServer((request, response) => {
  const { host, connection, ...headers } = request.headers;
  const chunks = [];
  pool.dispatch(
    { method: request.method, path: request.url, headers },
    {
      onRequestStart() {},
      onResponseStart: (_, status, replyHeaders) => void response.writeHead(status, replyHeaders),
      onResponseData: (_, chunk) => void chunks.push(chunk),
      onResponseEnd: () =>
        void response.end(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)),
      onResponseError: () => void response.destroy(),
    },
  );
}).listen(Number(port), "127.0.0.1");
