import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { createGzip, gzipSync } from "node:zlib";
import { serialise, type Content } from "./formats";

const GZIP_FROM_BYTES = 1024;

const CORS = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": [
    ...["Limit", "Remaining", "Reset"].flatMap((name) => [
      `X-RateLimit-${name}`,
      `X-RateLimit-Minute-${name}`,
    ]),
    "X-Quota-Grace",
    "X-Quota-Remaining",
    "Retry-After",
  ].join(", "),
};

export interface Reply {
  status: number;
  headers?: OutgoingHttpHeaders;
  content: Content;
  callback?: string | null;
}

export function sendPreflight(res: ServerResponse) {
  res.writeHead(204, {
    ...CORS,
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Allow-Headers": "X-Api-Key, X-Device-Id, Content-Type",
  });
  res.end();
}

export function sendOutage(res: ServerResponse) {
  res.writeHead(503, { "Content-Type": "text/html; charset=utf-8" });
  res.end("<h1>503 Service Unavailable</h1>");
}

export async function send(res: ServerResponse, reply: Reply) {
  const body = serialise(reply.content, reply.callback ?? null);
  const isLarge = "chunks" in body || body.text.length >= GZIP_FROM_BYTES;
  const gzip =
    isLarge && /\bgzip\b(?!;\s*q=0(?![.\d]))/.test(String(res.req.headers["accept-encoding"]));
  const headers: OutgoingHttpHeaders = {
    ...CORS,
    ...reply.headers,
    "Content-Type": `${body.type}; charset=utf-8`,
    Vary: "Accept-Encoding",
  };
  if (gzip) headers["Content-Encoding"] = "gzip";

  if ("chunks" in body) {
    res.writeHead(reply.status, headers);
    return gzip ? pipeline(body.chunks, createGzip(), res) : pipeline(body.chunks, res);
  }
  const bytes = gzip ? gzipSync(body.text, { level: 1 }) : body.text;
  headers["Content-Length"] = Buffer.byteLength(bytes);
  res.writeHead(reply.status, headers).end(bytes);
}
