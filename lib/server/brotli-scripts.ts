import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import Negotiator from "negotiator";

const BASE_HEADERS = {
  "content-encoding": "br",
  vary: "Accept-Encoding",
  "cache-control": "public, max-age=31536000, immutable",
};

/** Next.js has no Brotli. Returns a listener that answers with the build's, or says that it did not. */
export function brotliScripts(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".js.br"),
  );
  const scripts = new Map(
    names.map((name) => [`/_next/static/${name.slice(0, -3)}`, readFileSync(join(folder, name))]),
  );
  return (request: IncomingMessage, response: ServerResponse): boolean => {
    const script = scripts.get(request.url ?? "");
    if (!script || !new Negotiator(request).encoding(["br"])) return false;
    response
      .writeHead(200, { ...BASE_HEADERS, "content-type": "text/javascript; charset=utf-8" })
      .end(script);
    return true;
  };
}
