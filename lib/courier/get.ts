import { request } from "undici";
import type { Config } from "@/lib/config";
import { outgoingDispatcher } from "./way-out";

const TIMEOUT_MS = 10_000;

/** One GET to an address that the operator has set. Only its status and headers are read. */
export async function getOnce(config: Config, url: string, headers: Record<string, string> = {}) {
  const dispatcher = outgoingDispatcher(config);
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const reply = await request(url, {
      headers: { "user-agent": "forbrug", ...headers },
      signal,
      dispatcher,
    });
    await reply.body.dump();
    return { status: reply.statusCode, headers: reply.headers };
  } finally {
    await dispatcher.destroy();
  }
}
