import { HOUR_MS } from "@/lib/core/periods";
import type { EndpointGroup } from "./endpoints";
import type { HeaderMap } from "./reading";

const REFERENCE_MS = 6 * HOUR_MS;
const BY_ID_MS = 3 * HOUR_MS;

const STALE_LOOK_UP_MS = 24 * HOUR_MS;
const STALE_SEARCH_MS = HOUR_MS;

const NEVER: EndpointGroup[] = ["replikering", "api/v1/bulk"];
/**
 * Large registers, unlike the short reference lists. Only a look-up by id is assumed to stay true.
 */
const REGISTERS: EndpointGroup[] = [
  "adresser",
  "adgangsadresser",
  "vejnavne",
  "vejstykker",
  "navngivneveje",
  "jordstykker",
  "matrikelnumre",
  "steder",
  "stednavne",
];
const SEARCH = /\/(autocomplete|reverse)\/?$/;

export const mayBeCached = (endpoint: EndpointGroup): boolean => !NEVER.includes(endpoint);

/** Assumed: how long a reply stays true when the provider does not say. */
export function assumedLifeMs(endpoint: EndpointGroup, path: string): number {
  if (
    endpoint === "autocomplete" ||
    SEARCH.test(path) ||
    endpoint === "datavask" ||
    endpoint.startsWith("api/")
  )
    return 0;
  if (!REGISTERS.includes(endpoint)) return REFERENCE_MS;
  return path.length > `/${endpoint}/`.length ? BY_ID_MS : 0;
}

const directive = (name: string) => new RegExp(`(?:^|[ ,])${name}(?:="?(\\d*)|$|[ ,])`, "i");
const [MAX_AGE, SHARED_MAX_AGE] = [directive("max-age"), directive("s-maxage")];
const STALE_IF_ERROR = directive("stale-if-error");

/** How long a shared cache may use a reply from now on (RFC 9111, 3 and 4.2). */
export function freshMs(headers: HeaderMap, assumedMs: number, nowMs: number): number {
  const { "cache-control": given, expires, date, age, vary } = headers;
  if (given === undefined && expires === undefined && assumedMs === 0) return 0;
  const control = String(given ?? "");
  if (/\b(no-store|no-cache|private)\b/i.test(control) || vary?.includes("*")) return 0;

  const stated = SHARED_MAX_AGE.exec(control) ?? MAX_AGE.exec(control);
  const lifeMs = stated
    ? Number(stated[1]) * 1000
    : expires === undefined
      ? assumedMs
      : Date.parse(String(expires)) - (Date.parse(String(date)) || nowMs);
  // What cannot be read counts as already stale.
  return Math.max(0, lifeMs - ageMs(age)) || 0;
}

/** How long after it expires a reply may stand in for a provider that fails (RFC 5861). */
export function staleMs({ "cache-control": given }: HeaderMap, assumedMs: number): number {
  const control = String(given ?? "");
  // For a shared cache, s-maxage means proxy-revalidate too (RFC 9111, 5.2.2.10).
  if (/\b(must-revalidate|proxy-revalidate|s-maxage)\b/i.test(control)) return 0;
  const ours = assumedMs === 0 ? STALE_SEARCH_MS : STALE_LOOK_UP_MS;
  return Math.min(ours, Number(STALE_IF_ERROR.exec(control)?.[1] ?? Infinity) * 1000);
}

export const ageMs = (age: HeaderMap[string]): number => Math.max(0, Number(age) * 1000) || 0;

/** The oldest reply that a request will take (RFC 9111, 5.2.1). */
export function oldestWantedMs(control: string | undefined): number {
  if (control === undefined) return Infinity;
  if (/\bno-cache\b/i.test(control)) return 0;
  return Number(MAX_AGE.exec(control)?.[1] ?? Infinity) * 1000;
}
