export type Value = string | number | boolean | null;

/** The drivers differ in how they give a whole number or a boolean, so each must be converted. */
export type Raw<Row> = {
  [Column in keyof Row]: Row[Column] extends string | null
    ? Row[Column]
    : number | bigint | string | boolean | null;
};

/** Runs a statement in the SQL that SQLite and PostgreSQL share, with `?` for each value. */
export type Sql = <Row = never>(text: string, values: Value[]) => Promise<Raw<Row>[]>;

/**
 * A database by its own driver, for hand-written statements. The gateway needs no more: Prisma
 * would add its memory to that process, and ten times the cost to each commit.
 */
export interface Connection {
  dialect: "sqlite" | "postgresql";
  /** PostgreSQL's schema that holds the tables. */
  schema?: string;
  /** Where the connection differs from what the operator may expect, in whole sentences. */
  notices: string[];
  /** For queries only. It sees what has been committed, and never waits for a writer. */
  readSql: Sql;
  /** Runs `work` in a transaction. On SQLite it is on the disk within a second. */
  writeSql<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /** Outside any transaction, for the statements that cannot run inside one. */
  unsafe(statement: string, ...values: string[]): Promise<void>;
  close(): Promise<void>;
}

/**
 * Sets the timeouts: short when serving, so that clients get a 503 and not a hang, and long for
 * maintenance.
 */
export type Purpose = "serving" | "maintenance";

export const orNull = (value: unknown): number | null => (value === null ? null : Number(value));
