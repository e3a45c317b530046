import { monthEndMs, monthOf } from "@/lib/core/periods";
import { freePorts } from "@/lib/testing/server-process";
import { startNginx } from "./program";

const REPLY_BYTES = 1024;

export interface Upstream {
  url: string;
  /** How many requests it has received, by its own count. */
  received(): Promise<number>;
  stop(): Promise<void>;
}

/** Fixed headers are truthful only for an Enterprise key in overage, so that is what they show. */
export const replyHeaders = () => ({
  "X-RateLimit-Limit": 2_500_000,
  "X-RateLimit-Remaining": 0,
  "X-RateLimit-Reset": monthEndMs(monthOf(Date.now())) / 1000,
  "X-RateLimit-Minute-Limit": "unlimited",
});

function configuration(port: number): string {
  const headers = Object.entries(replyHeaders()).map((pair) => `add_header ${pair.join(" ")};`);
  const body = JSON.stringify([{ tekst: "a".repeat(REPLY_BYTES - '[{"tekst":""}]'.length) }]);
  return `
      map $arg_kept $life { 1 60s; default off; }
      server {
        listen 127.0.0.1:${port};
        location = /received { stub_status; }
        location / {
          expires $life;
          default_type application/json;
          ${headers.join(" ")}
          return 200 '${body}';
        }
      }`;
}

export async function startUpstream(): Promise<Upstream> {
  const [port = 0] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const { stop } = await startNginx(configuration(port), port);

  let timesAsked = 0;
  return {
    url,
    async received() {
      const status = await (await fetch(`${url}/received`)).text();
      // The request for this figure is counted by nginx too, and is subtracted.
      return Number(/requests\s+\d+ \d+ (\d+)/.exec(status)?.[1]) - ++timesAsked;
    },
    stop,
  };
}
