import pg from "pg";
import { hasNoTls, isUntrustedCertificate } from "./postgres-errors";
import { createPool } from "./postgres-pool";
import { readPostgresUrl } from "./postgres-url";
import type { Connection, Purpose, Sql } from "./sql";

const LIMITS = {
  serving: {
    connectMs: 2_000,
    silenceMs: 4_000,
    settings: [
      "lock_timeout = 2000",
      // The server does not notice a cut connection in mid-statement, and would keep its locks.
      "statement_timeout = 3500",
      // A replica that freezes with an account locked must not stop the others for long.
      "idle_in_transaction_session_timeout = 5000",
    ],
  },
  maintenance: { connectMs: 10_000, silenceMs: 0, settings: [] },
};

export interface PostgresConnection extends Connection {
  pool: pg.Pool;
  schema: string;
  /**
   * The first statements of every transaction. A pooler refuses settings at start-up, and hands
   * those of a session on to its other clients.
   */
  setLocal: string;
}

export async function connectPostgres(url: string, purpose: Purpose): Promise<PostgresConnection> {
  const { pool, schema, defaultSchema, notices } = await reach(url, purpose);
  const setLocal = [...LIMITS[purpose].settings, `search_path = ${pg.escapeIdentifier(schema)}`]
    .map((setting) => `SET LOCAL ${setting}`)
    .join("; ");

  async function transact<T>(work: (sql: Sql) => Promise<T>) {
    const client = await pool.connect();
    try {
      await client.query(`BEGIN; ${setLocal}`);
      const result = await work(sqlOn(client));
      await client.query("COMMIT");
      return result;
    } finally {
      // The pool closes a connection whose transaction is still open, and that rolls it back.
      client.release();
    }
  }

  return {
    dialect: "postgresql",
    pool,
    schema,
    setLocal,
    notices,
    readSql:
      schema === defaultSchema
        ? sqlOn(pool)
        : (text, values) => transact((sql) => sql(text, values)),
    writeSql: transact,
    unsafe: async (statement, ...values) => void (await sqlOn(pool)(statement, values)),
    close: () => pool.end(),
  };
}

/** Connects in the safest way that both the URL and the server allow. */
async function reach(url: string, purpose: Purpose) {
  const { attempts, schema, maxConnections: max, enableChannelBinding } = readPostgresUrl(url);
  const { connectMs: connectionTimeoutMillis, silenceMs } = LIMITS[purpose];
  const shared = { max, enableChannelBinding, connectionTimeoutMillis };
  let failure: unknown;
  for (const { connectionString, security } of attempts) {
    const pool = createPool({ ...shared, connectionString }, silenceMs);
    try {
      const found = await findSchema(sqlOn(pool), schema);
      if (failure && security === "unverified") found.notices.push(UNVERIFIED);
      return { pool, ...found };
    } catch (error) {
      await pool.end();
      failure = error;
      if (!isUntrustedCertificate(error) && !hasNoTls(error)) break;
    }
  }
  throw failure;
}

const UNVERIFIED =
  "The database's certificate cannot be verified, so the connection is encrypted but anyone on the way could pose as the server. Add sslrootcert=/path/to/ca.pem to DATABASE_URL, with your host's authority.";

/** Tables that are in `public` already stay in use, or the data would seem lost. */
async function findSchema(sql: Sql, named: string | undefined) {
  const rows = await sql<{ current: string | null; installed: string | null }>(
    `SELECT current_schema() AS "current", "schemaname" AS "installed" FROM (SELECT 1) AS "one"
     LEFT JOIN pg_tables ON "tablename" = 'BusiestMinute'`,
    [],
  );
  const defaultSchema = rows[0]?.current;
  const installed = rows.map((row) => row.installed);
  const wanted = named ?? defaultSchema ?? "public";
  if (installed.includes(wanted) || !installed.includes("public"))
    return { schema: wanted, defaultSchema, notices: [] as string[] };

  const notice = `DATABASE_URL leads to the schema "${wanted}", but Forbrug's tables are in "public" already, and it goes on using them there. Set schema=public, or move them as docs/deploying.md describes.`;
  return { schema: "public", defaultSchema, notices: [notice] };
}

const sqlOn =
  (client: pg.Pool | pg.PoolClient): Sql =>
  async (text, values) => {
    let index = 0;
    const numbered = values.length > 0 ? text.replaceAll("?", () => `$${(index += 1)}`) : text;
    return (await client.query<never>(numbered, values)).rows;
  };
