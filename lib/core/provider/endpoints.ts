/** The provider's data paths. Everything else controls the account, and is never forwarded. */
export const ENDPOINTS = [
  "autocomplete",
  "adresser",
  "adgangsadresser",
  "datavask",
  "postnumre",
  "kommuner",
  "vejnavne",
  "vejstykker",
  "navngivneveje",
  "regioner",
  "sogne",
  "retskredse",
  "politikredse",
  "opstillingskredse",
  "landsdele",
  "storkredse",
  "valglandsdele",
  "afstemningsomraader",
  "menighedsraadsafstemningsomraader",
  "supplerendebynavne",
  "supplerendebynavne2",
  "ejerlav",
  "jordstykker",
  "matrikelnumre",
  "steder",
  "stednavne",
  "replikering",
  "api/v1/enrich",
  "api/v1/datavask",
  "api/v1/stats",
  "api/v1/bulk",
] as const;
export type Endpoint = (typeof ENDPOINTS)[number];

/** What usage is grouped by. The set is closed, so no request can add a kind of row. */
export const ENDPOINT_GROUPS = [...ENDPOINTS, "key-check", "other"] as const;
export type EndpointGroup = (typeof ENDPOINT_GROUPS)[number];

const BY_NAME = new Map<string, Endpoint>(ENDPOINTS.map((endpoint) => [endpoint, endpoint]));
const HEAD = /^\/((?:api\/v1\/)?[^/]*)/;

/** The endpoint of a raw path, unless it is not a data path or could climb out of one with `..`. */
export function endpointOf(path: string): Endpoint | undefined {
  const endpoint = BY_NAME.get(HEAD.exec(path)?.[1] ?? "");
  return endpoint && !canClimb(path) ? endpoint : undefined;
}

const MAX_DECODINGS = 4;

/** Whether any server might read `..` in the path, however often it decodes or how it trims. */
function canClimb(path: string): boolean {
  if (!/[.%]/.test(path)) return false;
  let decoded = path;
  for (let round = 0; /%[\da-f]{2}/i.test(decoded); round += 1) {
    if (round === MAX_DECODINGS) return true;
    decoded = decoded.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
  }
  return /[/\\]\s*\.\s*\.[\s.]*(?:[/\\;?#\0]|$)/.test(decoded);
}
