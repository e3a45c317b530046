import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ApiClient, type Credentials } from "./api-client";
import { freePorts, ServerProcess, type Settings } from "./server-process";

export const OWNER: Credentials = {
  email: "owner@example.com",
  password: "a long enough password",
};

/** A data folder and two ports, on which the built server can be started any number of times. */
export class Installation {
  readonly setupToken = "a-setup-token-for-tests-only";
  readonly url: string;
  readonly gatewayUrl: string;
  private readonly settings: Settings;
  private readonly processes: ServerProcess[] = [];

  static async create(providerUrl: string, settings: Settings = {}) {
    const [port, gatewayPort] = await freePorts(2);
    return new Installation(await mkdtemp(join(tmpdir(), "forbrug-")), {
      PORT: String(port),
      GATEWAY_PORT: String(gatewayPort),
      DANADRESSE_API_URL: providerUrl,
      ...settings,
    });
  }

  private constructor(
    readonly dataDir: string,
    settings: Settings,
  ) {
    this.settings = { DATA_DIR: dataDir, SETUP_TOKEN: this.setupToken, ...settings };
    this.url = `http://127.0.0.1:${settings.PORT}`;
    this.gatewayUrl = `http://127.0.0.1:${settings.GATEWAY_PORT}`;
  }

  /** The process that was started last. */
  get server(): ServerProcess {
    const server = this.processes.at(-1);
    if (!server) throw new Error("This installation has not been started.");
    return server;
  }

  /** Does not wait for the server, so it suits a start that should fail. */
  spawn(settings: Settings = {}, args?: string[]): ServerProcess {
    this.processes.push(new ServerProcess({ ...this.settings, ...settings }, args));
    return this.server;
  }

  async start(settings: Settings = {}, args?: string[]) {
    await this.spawn(settings, args).ready(this.url);
  }

  /** Sets up the first owner, and signs them in. */
  async claim(): Promise<ApiClient> {
    const api = new ApiClient(this.url);
    await api.json("POST", "/api/setup", { setupToken: this.setupToken, ...OWNER });
    await api.signIn(OWNER);
    return api;
  }

  /** A second server on the same database, with ports of its own. */
  async replica(): Promise<Installation> {
    const { PORT, GATEWAY_PORT, ...shared } = this.settings;
    return Installation.create(shared.DANADRESSE_API_URL!, shared);
  }

  async remove() {
    await Promise.all(this.processes.map((server) => server.stop("SIGKILL")));
    await rm(this.dataDir, { recursive: true, force: true });
  }
}
