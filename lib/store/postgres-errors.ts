const codeOf = (error: unknown) => String((error as { code?: unknown } | undefined)?.code);

export const isUntrustedCertificate = (error: unknown) =>
  /CERT|UNABLE_TO_VERIFY/.test(codeOf(error));

export const hasNoTls = (error: unknown) => /does not support SSL/.test(String(error));

const NOT_REACHED = /^E(CONN(REFUSED|RESET)|NOTFOUND|AI_AGAIN|TIMEDOUT|(HOST|NET)UNREACH|PIPE)$/;
/** Starting or stopping, out of connections, and a standby that has not been promoted yet. */
const NOT_READY = /^(57P0[123]|53300|25006)$/;
/** The driver gives these no code, and PgBouncer gives them the code of a wrong password. */
const NOT_READY_WORDS =
  /Connection terminated|connect ENOENT|server login has been failing|cannot connect to server|(query_wait|client_login)_timeout|no more connections allowed/;

/** Whether waiting may help. It does not with a wrong password or a missing database. */
export const isUnavailable = (error: unknown) =>
  NOT_REACHED.test(codeOf(error)) ||
  NOT_READY.test(codeOf(error)) ||
  NOT_READY_WORDS.test(String(error));
