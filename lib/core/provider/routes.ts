import { endpointOf, type EndpointGroup } from "./endpoints";

/** Stands for a path that is no data path, and for the many routes of a flood. */
export const ANY_ROUTE = "*";

/** The words that may follow an endpoint. Anything else there is an id, and is never kept. */
const WORDS = new Set([
  "autocomplete",
  "reverse",
  "adresser",
  "adgangsadresser",
  "udtraek",
  "cleanse",
]);

/** A path's template, such as `/adresser/{id}`. The set is closed, and holds nothing that was typed. */
export function routeOf(path: string): string {
  const endpoint = endpointOf(path);
  if (!endpoint) return ANY_ROUTE;
  const rest = path.slice(endpoint.length + 1).replace(/^\/+|\/$/g, "");
  if (rest === "") return `/${endpoint}`;
  return `/${endpoint}/${WORDS.has(rest) ? rest : "{id}"}`;
}

export const endpointOfRoute = (route: string): EndpointGroup => endpointOf(route) ?? "other";
