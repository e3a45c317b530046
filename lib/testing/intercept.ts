import type { IncomingMessage, ServerResponse } from "node:http";
import type { Simulator } from "@/lib/simulator";

/** Takes the next request away from the simulator, for the test to answer as it likes. */
export const holdNext = (sim: Simulator) =>
  new Promise<ServerResponse<IncomingMessage>>((resolve) => {
    sim.intercept = (_, response) => {
      sim.intercept = undefined;
      resolve(response);
      return true;
    };
  });

/** Answers the next request in the simulator's place. Resolves to the request that it got. */
export async function answerOnce(
  sim: Simulator,
  status: number,
  headers = {},
  body: string | Buffer = "",
) {
  const response = await holdNext(sim);
  response.writeHead(status, headers).end(body);
  return response.req;
}

export const usageHeaders = (limit: number, remaining: number, resetsAt = "2026-12-01") => ({
  "x-ratelimit-limit": limit,
  "x-ratelimit-remaining": remaining,
  "x-ratelimit-reset": Date.parse(resetsAt) / 1000,
});
