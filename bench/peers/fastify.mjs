import proxy from "@fastify/http-proxy";
import Sqlite from "better-sqlite3";
import Fastify from "fastify";
import Redis from "ioredis";
import { RateLimiterMemory, RateLimiterRedis, RateLimiterSQLite } from "rate-limiter-flexible";

const [port, upstream, store, redisPort] = process.argv.slice(2);
const quota = { points: 1e9, duration: 20 * 86_400 };

const LIMITERS = {
  memory: () => new RateLimiterMemory(quota),
  redis: () =>
    new RateLimiterRedis({ ...quota, storeClient: new Redis(Number(redisPort), "127.0.0.1") }),
  async sqlite() {
    const storeClient = new Sqlite("counts.db");
    // As durable as Forbrug's.
    storeClient.pragma("journal_mode = WAL");
    storeClient.pragma("synchronous = NORMAL");
    const options = { ...quota, storeClient, storeType: "better-sqlite3", tableName: "counts" };
    return new Promise((ready) => {
      const limiter = new RateLimiterSQLite(options, () => ready(limiter));
    });
  },
};

const limiter = await LIMITERS[store]();
const app = Fastify();
await app.register(proxy, {
  upstream,
  preHandler: async (request) => void (await limiter.consume(request.headers["x-api-key"])),
});
await app.listen({ host: "127.0.0.1", port: Number(port) });
