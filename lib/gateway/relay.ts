import { pipeline, Readable } from "node:stream";
import { createGunzip, gunzipSync } from "node:zlib";
import { parseProviderError, type ProviderError } from "@/lib/core/provider/provider-error";
import { ERROR_BODY_BYTES, type Answer } from "./attempt";
import type { Body, Incoming, Reply } from "./messages";
import { providerErrorReply } from "./own-replies";
import { headersForClient } from "./reply-headers";

const isGzipped = ({ headers }: Answer) => headers["content-encoding"] === "gzip";

export function errorIn(answer: Answer): ProviderError | undefined {
  const { status, body } = answer;
  if (status < 400 || !Buffer.isBuffer(body)) return undefined;
  try {
    const plain = isGzipped(answer)
      ? gunzipSync(body, { maxOutputLength: ERROR_BODY_BYTES })
      : body;
    return parseProviderError(plain.toString());
  } catch {
    return undefined;
  }
}

/**
 * The provider's answer byte for byte, except that gzip is decoded for a client that cannot take
 * it.
 */
export function relay(request: Incoming, answer: Answer, clientTakesGzip: boolean): Reply {
  // The address widget retries for ever on a reply that is not JSON.
  if (answer.status >= 500 && !String(answer.headers["content-type"]).includes("json")) {
    if (!Buffer.isBuffer(answer.body)) answer.body.destroy();
    const kept = Object.entries(headersForClient(answer.headers)).filter(([name]) =>
      /^(x-|retry-after$)/.test(name),
    );
    return providerErrorReply(request, answer.status, Object.fromEntries(kept));
  }

  const headers = headersForClient(answer.headers);
  if (clientTakesGzip || !isGzipped(answer)) {
    return { status: answer.status, headers, body: answer.body };
  }
  delete headers["content-encoding"];
  delete headers["content-length"];
  // A strong validator stands for exact bytes (RFC 9110, 8.8.1).
  if (typeof headers.etag === "string") headers.etag = headers.etag.replace(/^"/, 'W/"');
  return { status: answer.status, headers, body: gunzip(answer.body) };
}

function gunzip(body: Body): Body {
  if (!Buffer.isBuffer(body)) return pipeline(body, createGunzip(), () => {});
  return body.length === 0 ? body : gunzip(Readable.from([body]));
}
