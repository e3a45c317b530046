import { unescape } from "node:querystring";

export type Security = "verified" | "unverified" | "plain";

/** What each `sslmode` settles for, best first. Unlike libpq, it verifies wherever it can. */
const SSL_MODES: Record<string, Security[]> = {
  disable: ["plain"],
  allow: ["verified", "unverified", "plain"],
  prefer: ["verified", "unverified", "plain"],
  require: ["verified", "unverified"],
  "no-verify": ["unverified"],
  "verify-ca": ["verified"],
  "verify-full": ["verified"],
};

export interface PostgresUrl {
  /** Connection strings for node-postgres, in the order in which to try them. */
  attempts: { connectionString: string; security?: Security }[];
  schema?: string;
  maxConnections?: number;
  enableChannelBinding: boolean;
}

/** Reads the URL forms of libpq and Prisma, which hosts hand out. No error repeats the password. */
export function readPostgresUrl(url: string): PostgresUrl {
  const [, address = "", query] = /^\w+:\/\/(.*?)(?:\?(\w+=.*))?$/s.exec(url) ?? [];
  const login = address.slice(0, address.lastIndexOf("@") + 1);
  const place = address.slice(login.length);
  const params = new URLSearchParams(query);
  const take = (name: string) => {
    const value = params.get(name);
    params.delete(name);
    return value || undefined;
  };

  if (/^[^/]*,/.test(place)) {
    throw new Error("It names several hosts. Give the one name that follows the primary.");
  }
  if (!URL.canParse(`postgresql://${place}`)) {
    throw new Error("Its host or port cannot be read. If the password has a ?, write it as %3F.");
  }
  const limit = take("connection_limit");
  if (limit && !/^[1-9]\d*$/.test(limit)) {
    throw new Error(`connection_limit must be a whole number from 1, and is "${limit}".`);
  }
  const mode = take("sslmode");
  if (mode && !Object.hasOwn(SSL_MODES, mode)) {
    throw new Error(`sslmode must be one of ${Object.keys(SSL_MODES).join(", ")}.`);
  }
  const authority = params.get("sslrootcert");
  if (authority === "system") params.delete("sslrootcert");

  function attempt(security?: Security) {
    const sslmode = {
      verified:
        params.has("sslrootcert") && mode && mode !== "verify-full" ? "verify-ca" : "verify-full",
      unverified: "require",
      plain: "disable",
    };
    const all = new URLSearchParams(params);
    if (security) all.set("uselibpqcompat", "true");
    if (security) all.set("sslmode", sslmode[security]);
    return { security, connectionString: `postgresql://${encodeLogin(login)}${place}?${all}` };
  }

  const isSocket = /^(\/|%2f)/i.test(params.get("host") ?? place.split("/")[0]!);
  // Whoever names an authority wants the certificate checked against it.
  const named = authority && mode !== "disable" ? SSL_MODES["verify-full"] : undefined;
  const securities = isSocket ? SSL_MODES.disable : (named ?? SSL_MODES[mode ?? ""]);
  return {
    schema: take("schema") ?? take("currentSchema"),
    maxConnections: limit ? Number(limit) : undefined,
    enableChannelBinding: ["require", "prefer"].includes(take("channel_binding") ?? ""),
    attempts: securities?.map(attempt) ?? [attempt()],
  };
}

/** People paste a password as it is: `app:p#ss/1@` and `app:p%23ss%2F1@` both give the latter. */
function encodeLogin(login: string): string {
  if (!login) return "";
  const [user = "", ...password] = login.slice(0, -1).split(":");
  return `${[user, password.join(":")].map((part) => encodeURIComponent(unescape(part))).join(":")}@`;
}
