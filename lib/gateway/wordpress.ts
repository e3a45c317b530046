import type { Exchange } from "./exchange";
import type { ReplyHeaders } from "./messages";

/**
 * The provider's WordPress plugin stops calling for up to a day when it sees that nothing is left of
 * the quota. That is only right when the provider itself has stopped the key.
 */
export function spareWordPress({ request, code }: Exchange, headers: ReplyHeaders): void {
  if (!request.headers["user-agent"]?.startsWith("danadresse-wp/")) return;
  const isProviderStop = code === "quota_exceeded" || code === "rate_limit_exceeded";
  if (!isProviderStop && headers["x-ratelimit-remaining"] === "0")
    delete headers["x-ratelimit-remaining"];
}
