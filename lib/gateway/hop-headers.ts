const NONE: string[] = [];

/** The headers that `Connection` names as meant for one hop only (RFC 9110, 7.6.1). */
export function hopHeadersOf(connection: string | string[] | undefined): string[] {
  if (connection === undefined || connection === "keep-alive") return NONE;
  return String(connection)
    .toLowerCase()
    .split(",")
    .map((name) => name.trim());
}
