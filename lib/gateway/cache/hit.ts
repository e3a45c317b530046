import type { IncomingHttpHeaders } from "node:http";
import type { Clock } from "@/lib/core/periods";
import type { Exchange } from "@/lib/gateway/exchange";
import { NO_BODY, type Reply, type ReplyHeaders } from "@/lib/gateway/messages";
import { ageOf, type Entry } from "./entry";
import { rateHeaders } from "./rate-headers";

/** Answers from an entry. `cacheStatus` is as RFC 9211 has it. */
export async function replyFrom(
  entry: Entry,
  exchange: Exchange,
  clock: Clock,
  cacheStatus: string,
): Promise<Reply> {
  const { request, ledger, call } = exchange;
  const isUnchanged = isHeldBy(request.headers, entry.headers);
  // It is opened before anything is awaited, since the entry may be evicted meanwhile.
  const body = isUnchanged || request.method === "HEAD" ? NO_BODY : open(entry);
  const book = await ledger.recentBook();
  const nowMs = clock();
  // Spreading these objects is several times slower.
  const headers: ReplyHeaders = Object.assign(
    {},
    entry.headers,
    book && rateHeaders(book, call, nowMs),
  );
  headers.age = String(Math.floor(ageOf(entry, nowMs) / 1000));
  headers["cache-status"] = cacheStatus;
  if (isUnchanged) delete headers["content-length"];
  return { status: isUnchanged ? 304 : 200, headers, body };
}

const open = ({ body }: Entry) =>
  typeof body === "string" ? Buffer.from(body, "latin1") : body.open();

const opaque = (tag: string) => tag.trim().replace(/^W\//, "");

/** Whether the client says that it has this reply already (RFC 9110, 13.1.2 and 13.1.3). */
function isHeldBy(
  asked: IncomingHttpHeaders,
  { etag, "last-modified": modified }: ReplyHeaders,
): boolean {
  const { "if-none-match": tags, "if-modified-since": since } = asked;
  if (tags === undefined)
    return since !== undefined && Date.parse(String(modified)) <= Date.parse(since);
  return (
    tags === "*" ||
    tags
      .split(",")
      .map(opaque)
      .includes(opaque(String(etag)))
  );
}
