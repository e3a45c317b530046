import type { IncomingMessage, OutgoingHttpHeaders } from "node:http";
import type { Account } from "./account";
import { describeFailure, type Failure } from "./errors";
import { checkKey, ipOf, type BindingLimits, type Key } from "./keys";
import type { Reply } from "./reply";
import { findRoute } from "./routes";

const LIVE_ONLY_ROUTES = new Set(["replikering", "api/v1/bulk"]);

/**
 * Checks the route, the key and the limits, in that order. A request that fails before the limits
 * is not counted.
 */
export async function answer(
  req: IncomingMessage,
  accountOf: (key: Key) => Account,
  keys: Map<string, Key>,
  binding: BindingLimits,
): Promise<Reply> {
  const { pathname: path, searchParams: query } = new URL(`http://provider${req.url}`);
  const fail = (failure: Failure, headers?: OutgoingHttpHeaders): Reply => {
    const { status, json } = describeFailure(failure, path, req.headers["accept-language"]);
    return { status, headers, content: { json } };
  };

  const route = findRoute(path);
  if (!route) return fail({ code: "route_not_found" });

  const presented = req.headers["x-api-key"] ?? query.get("api_key");
  if (!presented) return fail({ code: "missing_api_key" });
  const key = keys.get(String(presented));
  if (!key) return fail({ code: "invalid_api_key" });
  const rejection = checkKey(key, req, binding);
  if (rejection) return fail({ code: rejection });
  if (key.kind === "test" && LIVE_ONLY_ROUTES.has(route.name))
    return fail({ code: "sandbox_scope" });

  const channel = req.headers["user-agent"]?.startsWith("danadresse-mcp/") ? "mcp" : "api";
  const { headers, refusal } = accountOf(key).admit({ key, channel, ip: ipOf(req) });
  if (key.status === "flagged") headers["X-Danadresse-Key-Status"] = "leaked";
  if (refusal) return fail(refusal, headers);

  const content = await route.answer({ req, query, rest: route.rest });
  if ("code" in content) return fail(content, headers);
  if (route.name === "autocomplete") headers["Cache-Control"] = "max-age=60";
  return { status: 200, headers, content, callback: query.get("callback") };
}
