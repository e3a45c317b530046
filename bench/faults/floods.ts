import { execFile } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "vitest";
import { MOST_BYTES } from "@/lib/gateway/pacer";
import { MOST_FOR_ONE } from "@/lib/gateway/slots";
import type { Simulator } from "@/lib/simulator";
import type { AppClient } from "@/lib/testing/app-client";

interface Scene {
  url: string;
  /** An ordinary integration and a batch one. Neither is the checkout. */
  app: AppClient;
  job: AppClient;
  /** Answers in the provider's place, for the paths that begin so. */
  answer: (
    prefix: string,
    listener: (...args: Parameters<NonNullable<Simulator["intercept"]>>) => unknown,
  ) => void;
}

const LARGE_BODY = Buffer.alloc(2e6, "a");
const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

/** On a connection of its own, which reads only when it is told to. */
function ask({ url, app }: Scene, path: string) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  socket.write(
    `GET ${path} HTTP/1.1\r\nHost: forbrug\r\nConnection: close\r\nX-Api-Key: ${app.token}\r\n\r\n`,
  );
  return socket;
}

async function neverRead(scene: Scene, paths: string[]) {
  const sockets = paths.map((path) => ask(scene, path));
  await Promise.all(sockets.map((socket) => once(socket, "readable")));
  await sleep(3_000);
  const heads = sockets.map((socket) => String((socket.read() as Buffer).subarray(0, 2_000)));
  for (const socket of sockets) socket.destroy();
  expect(heads.filter((head) => !head.startsWith("HTTP/1.1 200"))).toEqual([]);
  return { hits: heads.filter((head) => head.includes("Forbrug; hit")).length };
}

/** Each resolves to what its clients got. */
export const FLOODS: Record<string, (scene: Scene) => Promise<object | void>> = {
  "no flood": () => sleep(10_000),

  async "300 clients do not read a cached 2 MB reply"(scene) {
    scene.answer("/sogne", (_, response) => response.end(LARGE_BODY));
    await scene.app.call("/sogne");
    const outcome = await neverRead(
      scene,
      times(300, () => "/sogne"),
    );
    expect(outcome.hits).toBe(300);
    return outcome;
  },

  async "200 bodies of 2 MB are cached, and 200 more are not read"(scene) {
    scene.answer("/sogne", (_, response) => response.end(LARGE_BODY));
    for (let id = 0; id < 200; id += 1) {
      expect((await scene.app.call(`/sogne/${id}`)).bytes.length).toBe(LARGE_BODY.length);
    }
    expect((await scene.app.call("/sogne/199")).headers).toHaveProperty("cache-status");
    return neverRead(
      scene,
      times(200, (id) => `/sogne/${200 + id}`),
    );
  },

  async "1,000 bodies of 250 kB want to wait"({ job, answer }) {
    let received = 0;
    answer("/datavask", (request, response) =>
      request.resume().on("end", () => {
        received += 1;
        response.writeHead(429, { "retry-after": "200" }).end();
      }),
    );
    const leaving = times(1_000, () => new AbortController());
    const body = Buffer.alloc(250_000);
    let answered = 0;
    const calls = leaving.map(({ signal }) =>
      job.call("/datavask/adresser", { method: "POST", body, signal }).then(() => (answered += 1)),
    );
    const settled = Promise.allSettled(calls);
    const mostWaiting = MOST_BYTES / body.length;
    await expect.poll(() => 1_000 - answered, { timeout: 60_000 }).toBeLessThanOrEqual(mostWaiting);
    await sleep(2_000);
    const waiting = 1_000 - answered;
    for (const each of leaving) each.abort();
    await settled;
    expect(waiting).toBeGreaterThan(0);
    return { waiting, received };
  },

  async "4,000 calls at once"(scene) {
    let [open, mostOpen, received] = [0, 0, 0];
    scene.answer("/vejnavne", async (_, response) => {
      received += 1;
      mostOpen = Math.max(mostOpen, (open += 1));
      await sleep(2_000);
      open -= 1;
      response.end("[]");
    });
    const replies = await Promise.all(times(4_000, (n) => text(ask(scene, `/vejnavne?q=${n}`))));
    const served = replies.filter((reply) => reply.startsWith("HTTP/1.1 200")).length;
    const busy = replies.filter((reply) => reply.includes('"code":"gateway_busy"')).length;
    expect(mostOpen).toBeLessThanOrEqual(MOST_FOR_ONE);
    expect({ served, busy }).toEqual({ served: received, busy: 4_000 - received });
    return { mostOpen, served, busy };
  },

  async "2,000 connections send unknown tokens"({ url }) {
    const script = fileURLToPath(new URL("strangers.lua", import.meta.url));
    const options = ["--threads=1", "--connections=2000", "--duration=8", "--timeout=10"];
    const { stdout } = await promisify(execFile)("wrk", [...options, "--script", script, url]);
    const [sent, refused] = [/(\d+) requests in/, /responses: (\d+)/].map((figure) =>
      Number(figure.exec(stdout)?.[1]),
    );
    expect(refused).toBe(sent);
    expect(refused).toBeGreaterThan(2_000);
    return { refused };
  },
};
