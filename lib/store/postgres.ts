import pg from "pg";
import type { Connection, Purpose, Sql } from "./sql";

const LIMITS = {
  serving: {
    connectionTimeoutMillis: 2_000,
    lock_timeout: 2_000,
    query_timeout: 4_000,
    // A replica that freezes with an account locked must not stop the others for long.
    idle_in_transaction_session_timeout: 5_000,
  },
  maintenance: { connectionTimeoutMillis: 10_000 },
};

export interface PostgresConnection extends Connection {
  pool: pg.Pool;
}

export function connectPostgres(connectionString: string, purpose: Purpose): PostgresConnection {
  const pool = new pg.Pool({ connectionString, keepAlive: true, ...LIMITS[purpose] });
  // A lost connection fails the statement that meets it, which is where it is reported.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const readSql = sqlOn(pool);

  return {
    dialect: "postgresql",
    pool,
    readSql,
    async writeSql(work) {
      const client = await pool.connect();
      let committed = false;
      try {
        await client.query("BEGIN");
        const result = await work(sqlOn(client));
        await client.query("COMMIT");
        committed = true;
        return result;
      } finally {
        // Closing the connection rolls back even a statement that the client has given up on.
        client.release(!committed);
      }
    },
    unsafe: async (statement, ...values) => void (await readSql(statement, values)),
    close: () => pool.end(),
  };
}

const sqlOn =
  (client: pg.Pool | pg.PoolClient): Sql =>
  async (text, values) => {
    let index = 0;
    const numbered = values.length > 0 ? text.replaceAll("?", () => `$${(index += 1)}`) : text;
    return (await client.query<never>(numbered, values)).rows;
  };
