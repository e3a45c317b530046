import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Defer } from "@/bench/forbrug";
import { CORES, pin } from "@/bench/machine";
import { startNginx, startProgram, type Program } from "@/bench/program";
import type { StartProxy } from "@/bench/rounds";
import { freePorts } from "@/lib/testing/server-process";

const here = (file: string) => join(import.meta.dirname, file);
const NEXT = here("../../node_modules/next/dist/bin/next");
const QUIET = ["env", "NODE_ENV=production", "NEXT_TELEMETRY_DISABLED=1"];
const NODE = [...QUIET, process.execPath];

type Start = (
  port: number,
  upstream: string,
  defer: Defer,
) => Promise<Program & { beside?: Program }>;

const peer =
  (name: string, start: Start): StartProxy =>
  async (upstream, defer) => {
    const [port = 0] = await freePorts(1);
    const { pid, stop, beside } = await start(port, upstream, defer);
    defer(stop);
    pin(pid, CORES.measured);
    return {
      targets: [{ name, urls: [`http://127.0.0.1:${port}`] }],
      pids: [pid, beside?.pid].filter((each) => each !== undefined),
    };
  };

const script = (file: string, port: number, ...args: string[]) =>
  startProgram([...NODE, here(file), String(port), ...args], port);

export const FASTIFY_SQLITE = "Fastify, SQLite counter";
export const PLAIN_ROUTE = "Next.js route with fetch and Prisma";

const traefik = peer("Traefik, in-memory limiter", (port, upstream) => {
  const rateLimit = {
    average: 1e9,
    burst: 1e9,
    sourceCriterion: { requestHeaderName: "X-Api-Key" },
  };
  const http = {
    routers: { all: { rule: "PathPrefix(`/`)", service: "provider", middlewares: ["limit"] } },
    middlewares: { limit: { rateLimit } },
    services: { provider: { loadBalancer: { servers: [{ url: upstream }] } } },
  };
  const options = [
    `--entrypoints.web.address=127.0.0.1:${port}`,
    "--providers.file.filename=routes.yml",
    "--global.checknewversion=false",
    "--global.sendanonymoususage=false",
  ];
  return startProgram(["env", "GOMAXPROCS=1", "traefik", ...options], port, {
    "routes.yml": JSON.stringify({ http }),
  });
});

/** Installs and builds the peers. Traefik is left out unless it is on PATH. */
export function preparePeers(): StartProxy[] {
  console.log("Installing and building the peers");
  execFileSync("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"], {
    cwd: here("."),
  });
  execFileSync("env", [...NODE, NEXT, "build", here("next")]);
  return [
    peer("The floor: node:http and undici, no counting", (port, upstream) =>
      script("floor.mjs", port, upstream),
    ),
    peer("Fastify, Redis counter with AOF", async (port, upstream, defer) => {
      const [redisPort = 0] = await freePorts(1);
      const redis = `redis-server --bind 127.0.0.1 --port ${redisPort} --appendonly yes`;
      const beside = await startProgram(redis.split(" "), redisPort);
      defer(beside.stop);
      return {
        ...(await script("fastify.mjs", port, upstream, "redis", String(redisPort))),
        beside,
      };
    }),
    peer("The floor, sending a turn's replies together", (port, upstream) =>
      script("floor.mjs", port, upstream, "together"),
    ),
    peer(FASTIFY_SQLITE, (port, upstream) => script("fastify.mjs", port, upstream, "sqlite")),
    peer("Fastify, in-memory limiter", (port, upstream) =>
      script("fastify.mjs", port, upstream, "memory"),
    ),
    peer("Express, in-memory limiter", (port, upstream) => script("express.mjs", port, upstream)),
    ...(spawnSync("traefik", ["version"]).error ? [] : [traefik]),
    peer("nginx, no counting", (port, upstream) =>
      startNginx(
        `upstream provider { server ${new URL(upstream).host}; keepalive 64; }
        server { listen 127.0.0.1:${port};
          location / { proxy_pass http://provider; proxy_http_version 1.1; proxy_set_header Connection ""; } }`,
        port,
      ),
    ),
    peer(PLAIN_ROUTE, (port, upstream) => {
      const settings = ["env", `UPSTREAM=${upstream}`, "COUNTS=file:counts.db"];
      return startProgram(
        [...settings, ...NODE, NEXT, "start", here("next"), "-H", "127.0.0.1", "-p", String(port)],
        port,
      );
    }),
  ];
}
