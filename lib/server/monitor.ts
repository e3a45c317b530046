import type { Logger } from "pino";
import type { Config } from "@/lib/config";
import { MINUTE_MS } from "@/lib/core/periods";
import { getOnce } from "@/lib/courier/get";

/** Calls `HEARTBEAT_URL` each minute while calls can be counted, so that its silence is the alarm. */
export function callMonitor(config: Config, canCount: () => Promise<boolean>, log: Logger): void {
  const { heartbeatUrl } = config;
  if (!heartbeatUrl) return;

  async function beat(url: string) {
    if (!(await canCount())) return;
    const { status } = await getOnce(config, url);
    if (status >= 300) log.warn({ status }, "HEARTBEAT_URL did not take the call");
  }
  // The URL is the monitor's secret, and an error's message may hold it.
  const tryBeat = () =>
    void beat(heartbeatUrl).catch(({ code }: NodeJS.ErrnoException) =>
      log.warn({ cause: code }, "HEARTBEAT_URL could not be called"),
    );
  tryBeat();
  setInterval(tryBeat, MINUTE_MS).unref();
}
