import fc from "fast-check";
import pg from "pg";
import { expect, it } from "vitest";
import { readPostgresUrl } from "./postgres-url";

/** What the driver makes of the first attempt. */
function read(url) {
  const { user, password, host, port, database, ssl } = new pg.Client(
    readPostgresUrl(url).attempts[0],
  );
  return { user, password, host, port, database, ssl };
}

it.each([
  ["postgres://app:pw@db:6543/shop?pgbouncer=true", { host: "db", port: 6543, database: "shop" }],
  ["postgresql://app:pw@[::1]:5433/shop", { host: "::1", port: 5433 }],
  ["postgresql://app@server:pw@db/shop", { user: "app@server", password: "pw", host: "db" }],
  ["postgresql://db:5432/shop?user=app@server&password=pw", { user: "app@server", host: "db" }],
  ["postgresql:///shop?host=/run/postgresql", { host: "/run/postgresql", database: "shop" }],
  ["postgresql://app:pw@/shop?host=/cloudsql/a:b:c", { host: "/cloudsql/a:b:c", user: "app" }],
  ["postgresql://app@%2Frun%2Fpg/shop?sslmode=require", { host: "/run/pg", ssl: false }],
  ["postgresql://app:pw@db/shop?sslrootcert=system", { ssl: {} }],
])("reads %s", (url, parts) => expect(read(url)).toMatchObject(parts));

it.each(["p@ss", "p#ss", "12/ss", "p?ss", "p:ss", "100%", "%zz", "p ss", "æ+ø=å&"])(
  "reads the password %s as it was pasted",
  (password) => {
    const url = `postgresql://app:${password}@db/shop?sslmode=disable`;
    expect(read(url)).toMatchObject({ password, host: "db", database: "shop" });
  },
);

it("reads any password that is percent-encoded", () => {
  const property = fc.property(fc.string({ minLength: 1, unit: "grapheme" }), (password) => {
    expect(read(`postgres://app:${encodeURIComponent(password)}@db/shop`).password).toBe(password);
  });
  fc.assert(property, { seed: 1 });
});

it("reads the settings that the driver does not know", () => {
  expect(
    readPostgresUrl("postgres://db/shop?schema=forbrug&connection_limit=3&channel_binding=require"),
  ).toMatchObject({ schema: "forbrug", maxConnections: 3, enableChannelBinding: true });
});

it.each([
  ["postgres://app:secret@one:5432,two:5432/shop", /several hosts/],
  ["postgres://app:secret?a=b@db/shop", /%3F/],
  ["postgres://app:secret@db/shop?sslmode=required", /sslmode must be one of/],
  ["postgres://app:secret@db/shop?connection_limit=0", /connection_limit/],
])("refuses %s", (url, reason) => {
  expect(() => readPostgresUrl(url)).toThrow(reason);
  expect(() => readPostgresUrl(url)).not.toThrow(/secret/);
});
