import type { IncomingHttpHeaders } from "node:http";
import { Agent, type Dispatcher } from "undici";

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  text: string;
  readonly json: ReturnType<typeof JSON.parse>;
}

export type CallOptions = Partial<Omit<Dispatcher.RequestOptions, "headers">> & {
  headers?: Record<string, string | undefined>;
};

const agent = new Agent();
let serial = 0;

/** An app that calls the proxy. It sends paths as written, and decodes and follows nothing. */
export class AppClient {
  constructor(
    private readonly baseUrl: () => string,
    readonly token: string,
  ) {}

  /** Resolves when the headers have arrived. By default, no two calls have the same URL. */
  open(path = `/autocomplete?q=vej${(serial += 1)}`, options: CallOptions = {}) {
    const headers = { "x-api-key": this.token, ...options.headers };
    return agent.request({ origin: this.baseUrl(), method: "GET", path, ...options, headers });
  }

  async call(path?: string, options?: CallOptions): Promise<Answer> {
    const { statusCode: status, headers, body } = await this.open(path, options);
    const bytes = Buffer.from(await body.arrayBuffer());
    const text = bytes.toString();
    return {
      status,
      headers,
      bytes,
      text,
      get json() {
        return JSON.parse(text);
      },
    };
  }

  /** Makes `count` calls, `atOnce` at a time. */
  async burst(count: number, atOnce = 50, options?: CallOptions): Promise<Answer[]> {
    const answers: Answer[] = [];
    let left = count;
    const worker = async () => {
      while (left-- > 0) answers.push(await this.call(undefined, options));
    };
    await Promise.all(Array.from({ length: atOnce }, worker));
    return answers;
  }
}

/** How many answers had each status. */
export function statuses(answers: Answer[]): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const { status } of answers) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

export const AS_MCP = { headers: { "user-agent": "danadresse-mcp/1.2.0" } };
