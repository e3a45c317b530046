import { randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Account } from "./account";
import { answer } from "./answer";
import type { Key, KeyKind, KeyStatus } from "./keys";
import { LIMITS, type Cap, type Channel, type Limits, type Plan } from "./plans";
import { send, sendOutage, sendPreflight } from "./reply";

const LOOPBACK = "127.0.0.1";

/** One provider account behind an HTTP server on loopback. */
export class Simulator {
  url = "";
  /** Delays the reply. The call is counted when it arrives. */
  latencyMs = 0;
  /** Every request gets a 503 in HTML, as from a load balancer, and none is counted. */
  down = false;
  /** A key that is seen on more devices or addresses than these is blocked. */
  deviceLimit = 1;
  ipLimit = 3;
  onRequest?: (req: IncomingMessage) => void;
  /** Returns true if it dealt with the request itself, which then counts for nothing. */
  intercept?: (req: IncomingMessage, res: ServerResponse) => boolean;

  private readonly keys = new Map<string, Key>();
  private account: Account;
  private readonly otherAccounts = new Map<string, Account>();
  private readonly accountOf = (key: Key) => this.otherAccounts.get(key.value) ?? this.account;
  readonly listener: RequestListener = (req, res) => {
    this.onRequest?.(req);
    // The only failure left at this point is a caller that disconnects.
    if (!this.intercept?.(req, res)) this.serve(req, res).catch(() => res.destroy());
  };
  private readonly server = createServer({ keepAliveTimeout: 65_000 }, this.listener);

  constructor(private readonly now: () => number) {
    this.account = new Account(now);
  }

  async listen(port: number) {
    await once(this.server.listen(port, LOOPBACK), "listening");
    this.url = `http://${LOOPBACK}:${(this.server.address() as AddressInfo).port}`;
  }

  async close() {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  /** Back to a Hobby account without keys, counts or cap, on the same port. */
  reset() {
    this.down = false;
    this.keys.clear();
    this.otherAccounts.clear();
    this.account = new Account(this.now);
  }

  /** Adding a key again keeps its counts, and frees it from its devices and its status. */
  addKey(kind: KeyKind = "live", value = randomKey(kind), domains: string[] = []): string {
    this.keys.set(value, {
      value,
      kind,
      domains,
      status: "ok",
      devices: new Set(),
      ips: new Set(),
    });
    return value;
  }

  /** Unblocking a key also resets its devices. */
  setKeyStatus(value: string, status: KeyStatus) {
    const key = this.key(value);
    if (key.status === "blocked") this.addKey(key.kind, value, key.domains);
    this.key(value).status = status;
  }

  setPlan(plan: Plan, overrides: Partial<Limits> = {}) {
    this.account.plan = plan;
    this.account.limits = { ...LIMITS[plan], ...overrides };
  }

  /** Puts a key on an account of its own, with no calls made. */
  moveToOtherAccount(key: string, plan: Plan): string {
    this.otherAccounts.set(
      key,
      Object.assign(new Account(this.now), { plan, limits: LIMITS[plan] }),
    );
    return key;
  }

  /** Makes `X-RateLimit-Remaining` stand still for so long at a time, as a lagging counter does. */
  setRefreshMs(ms: number) {
    this.account.refreshMs = ms;
  }

  setCap(cap: Cap) {
    this.account.cap = cap;
  }

  /** Switches to the dormant code for a spent quota, or back. */
  setQuotaCode(code: Account["quotaCode"]) {
    this.account.quotaCode = code;
  }

  used(key: string, channel: Channel = "api"): number {
    const { month, name, shared } = this.counter(key, channel);
    return month.get(name, shared);
  }

  setUsed(key: string, used: number, channel: Channel = "api") {
    const { month, name, shared } = this.counter(key, channel);
    month.set(name, used, shared);
  }

  setMinuteUsed(key: string, used: number) {
    const { minute, name, shared } = this.counter(key, "api");
    minute.set(name, used, shared);
  }

  setVisitorUsed(browserKey: string, used: number, ip = LOOPBACK) {
    this.account.visitors.set(`${browserKey} ${ip}`, used);
  }

  overageDkk(): number {
    return this.account.overageMilliDkk() / 1000;
  }

  private key(value: string): Key {
    const key = this.keys.get(value);
    if (!key) throw new Error("The simulator has no such key. Add it with addKey first.");
    return key;
  }

  private counter(key: string, channel: Channel) {
    return this.accountOf(this.key(key)).counterOf({ key: this.key(key), channel, ip: LOOPBACK });
  }

  private async serve(req: IncomingMessage, res: ServerResponse) {
    if (this.down) return sendOutage(res);
    if (req.method === "OPTIONS") return sendPreflight(res);
    const { latencyMs } = this;
    const reply = await answer(req, this.accountOf, this.keys, this);
    res.setHeader("Date", new Date(this.now()).toUTCString());
    if (latencyMs > 0) await sleep(latencyMs, undefined, { ref: false });
    await send(res, reply);
  }
}

function randomKey(kind: KeyKind) {
  return `dawa_${kind === "test" ? "test" : "live"}_${randomBytes(16).toString("hex")}`;
}
