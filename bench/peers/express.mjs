import { Agent } from "node:http";
import express from "express";
import { rateLimit } from "express-rate-limit";
import { createProxyMiddleware } from "http-proxy-middleware";

const [port, target] = process.argv.slice(2);

express()
  .use(
    rateLimit({
      limit: 1e9,
      windowMs: 86_400_000,
      keyGenerator: (request) => request.get("x-api-key"),
    }),
  )
  .use(createProxyMiddleware({ target, changeOrigin: true, agent: new Agent({ keepAlive: true }) }))
  .listen(Number(port), "127.0.0.1");
