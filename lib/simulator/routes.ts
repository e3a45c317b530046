import type { IncomingMessage } from "node:http";
import { buffer, json } from "node:stream/consumers";
import type { Failure } from "./errors";
import { formatRows, ndjson, type Content } from "./formats";
import { ADDRESSES, COLLECTIONS, type Entry, type Row } from "./records";
import { cleanse, nearest, search } from "./search";

export interface Call {
  req: IncomingMessage;
  query: URLSearchParams;
  /** The path's segments after those that chose the route. */
  rest: string[];
}

type Route = (call: Call) => Content | Failure | Promise<Content | Failure>;

const MAX_PAGE_SIZE = 1000;
const NOT_FOUND: Failure = { code: "not_found" };
const invalid = (parameter: string): Failure => ({
  code: "invalid_request",
  details: { parameter },
});

function page(entries: Entry[], query: URLSearchParams, size: number, show: (entry: Entry) => Row) {
  const side = Number(query.get("side") ?? 1);
  const perSide = Number(query.get("per_side") ?? size);
  if (!Number.isInteger(side) || side < 1) return invalid("side");
  if (!Number.isInteger(perSide) || perSide < 1 || perSide > MAX_PAGE_SIZE)
    return invalid("per_side");
  const found = search(entries, query, side * perSide).slice((side - 1) * perSide);
  return formatRows(found.map(show), query.get("format")) ?? invalid("format");
}

function suggest(entries: Entry[], query: URLSearchParams, type: string) {
  return page(entries, query, 20, ({ text, row }) => ({
    type,
    tekst: text,
    forslagstekst: text,
    caretpos: text.length,
    data: row,
  }));
}

function browse(name: string, entries: Entry[]): Route {
  return ({ query, rest: [id] }) => {
    if (!id) return page(entries, query, 100, (entry) => entry.row);
    if (id === "autocomplete") return suggest(entries, query, name);
    if (id === "reverse" && name.endsWith("adresser")) {
      const [x, y] = [parseFloat(query.get("x") ?? ""), parseFloat(query.get("y") ?? "")];
      return Number.isNaN(x + y) ? invalid("x, y") : { json: nearest(x, y) };
    }
    const entry = entries.find((candidate) => encodeURIComponent(candidate.id) === id);
    return entry ? { json: entry.row } : NOT_FOUND;
  };
}

/** The address to work on, from the query or from a JSON body. */
async function designation({ req, query }: Call) {
  if (req.method !== "POST") return query.get("betegnelse");
  const body = await json(req).catch(() => null);
  if (!body || typeof body !== "object") return null;
  return "betegnelse" in body ? String(body.betegnelse) : "";
}

const datavask: Route = async (call) => {
  const text = await designation(call);
  return text === null ? invalid("betegnelse") : { json: cleanse(text) };
};

const enrich: Route = async (call) => {
  const adresse =
    ADDRESSES.find(({ id }) => call.rest.includes(id)) ??
    cleanse((await designation(call)) ?? "").resultater[0]?.adresse;
  return adresse ? { json: { adresse, bygning: { opført: 1936, areal: 142 } } } : NOT_FOUND;
};

const bulk: Route = async ({ req }) => {
  const headers = { "content-type": req.headers["content-type"] ?? "" };
  const upload = new Response(new Uint8Array(await buffer(req)), { headers });
  const form = await upload.formData().catch(() => new FormData());
  const file = [...form.values()].find((part) => typeof part !== "string");
  if (!file) return invalid("file");
  const lines = (await file.text()).split(/\r?\n/).filter(Boolean);
  const resultater = lines.slice(0, 100).map(cleanse);
  return { json: { bytes: file.size, rows: lines.length, resultater } };
};

/** `antal` is the simulator's own parameter: how many lines the extract has. */
const replikering: Route = ({ query, rest }) => {
  if (rest[0] !== "udtraek") return { json: [] };
  const count = Number(query.get("antal") ?? ADDRESSES.length);
  return Number.isInteger(count) && count >= 0 ? ndjson(ADDRESSES, count) : invalid("antal");
};

const ROUTES = new Map<string, Route>([
  ...[...COLLECTIONS].map(([name, entries]) => [name, browse(name, entries)] as const),
  ["autocomplete", ({ query }) => suggest(COLLECTIONS.get("adresser") ?? [], query, "adresse")],
  ["datavask", datavask],
  ["replikering", replikering],
  ["api/v1/datavask", datavask],
  ["api/v1/enrich", enrich],
  ["api/v1/bulk", bulk],
  ["api/v1/stats", () => ({ json: { adresser: ADDRESSES.length } })],
]);

export function findRoute(path: string) {
  const segments = path.split("/").slice(1);
  const depth = segments[0] === "api" ? 3 : 1;
  const name = segments.slice(0, depth).join("/");
  const answer = ROUTES.get(name);
  return answer && { name, answer, rest: segments.slice(depth) };
}
