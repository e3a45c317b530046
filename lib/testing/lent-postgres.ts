const { PGUSER, PGPASSWORD, PGPORT } = process.env;

/** The server that pg_virtualenv has started for this command. */
export const LENT_POSTGRES = `postgresql://${PGUSER}:${PGPASSWORD}@127.0.0.1:${PGPORT}/postgres`;
