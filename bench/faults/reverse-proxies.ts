import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Agent, buildConnector } from "undici";
import { onTestFinished } from "vitest";
import { startNginx, startProgram } from "@/bench/program";
import { loopbackCertificate } from "@/lib/testing/certificate";

interface Site {
  port: number;
  folder: string;
  /** Where Forbrug listens. */
  url: string;
  gatewayUrl: string;
}

interface Files {
  certFile: string;
  keyFile: string;
  logFile: string;
}

export const publicUrls = (port: number) => ({
  PUBLIC_URL: `https://forbrug.example.com:${port}`,
  GATEWAY_URL: `https://adresser.example.com:${port}`,
});

async function documented(file: string, { url, gatewayUrl }: Site) {
  const ports: Record<string, string> = { 3000: new URL(url).port, 3001: new URL(gatewayUrl).port };
  const text = await readFile(`docs/deploy/${file}`, "utf8");
  return text.replace(/(?<=:)300[01]\b/g, (port) => ports[port]!);
}

/** Each runs its documented configuration on loopback, with a certificate of the test's own. */
export const PROXIES = {
  async nginx(site: Site, { certFile, keyFile, logFile }: Files) {
    const conf = (await documented("nginx.conf", site))
      .replace("/etc/ssl/forbrug/fullchain.pem", certFile)
      .replace("/etc/ssl/forbrug/privkey.pem", keyFile)
      .replaceAll("listen 443", `listen 127.0.0.1:${site.port}`);
    return startNginx(`error_log ${logFile} info;\n${conf}`, site.port);
  },

  async Caddy(site: Site, { certFile, keyFile, logFile }: Files) {
    const offline = `admin off\nauto_https off\nocsp_stapling off\nlog {\noutput file ${logFile}`;
    const Caddyfile = (await documented("Caddyfile", site))
      .replace("log {", offline)
      .replace(/^\{\$.* \{$/gm, `$&\nbind 127.0.0.1\ntls ${certFile} ${keyFile}`);
    const env = { ...publicUrls(site.port), XDG_CONFIG_HOME: ".", XDG_DATA_HOME: "." };
    const settings = Object.entries(env).map((pair) => pair.join("="));
    return startProgram(["env", ...settings, "caddy", "run"], site.port, { Caddyfile });
  },
};

export async function startReverseProxy(name: keyof typeof PROXIES, site: Site) {
  const { cert, ...files } = loopbackCertificate(site.folder, "DNS:*.example.com");
  const logFile = join(site.folder, "proxy.log");
  await writeFile(logFile, "");
  onTestFinished((await PROXIES[name](site, { ...files, logFile })).stop);

  /** A visitor at an address of 127.0.0.0/8, for whom every name leads to loopback. */
  function visitor(localAddress = "127.0.0.1") {
    const dial = buildConnector({ ca: cert });
    const agent = new Agent({
      connect: (options, done) => dial({ ...options, hostname: "127.0.0.1", localAddress }, done),
    });
    onTestFinished(() => agent.destroy());
    return async (url: string, method = "GET", headers = {}) => {
      const { origin, pathname, search } = new URL(url);
      const reply = await agent.request({ origin, path: pathname + search, method, headers });
      return { status: reply.statusCode, headers: reply.headers, text: await reply.body.text() };
    };
  }
  return { visitor, log: () => readFile(logFile, "utf8") };
}
