import { ADDRESSES, COLLECTIONS, type Address, type Entry } from "./records";

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** Up to `limit` entries that hold every word of `q` and match each `field=a|b` filter. */
export function search(entries: Entry[], query: URLSearchParams, limit: number): Entry[] {
  const words = wordsOf(query.get("q") ?? "");
  const filters = [...query]
    .filter(([field]) => Object.hasOwn(entries[0]?.row ?? {}, field))
    .map(([field, values]) => ({ field, values: values.split("|") }));
  const found: Entry[] = [];
  for (const entry of entries) {
    if (!words.every((word) => entry.lowerText.includes(word))) continue;
    if (!filters.every(({ field, values }) => values.includes(String(entry.row[field])))) continue;
    if (found.push(entry) === limit) break;
  }
  return found;
}

export function nearest(x: number, y: number): Address {
  const distance = (address: Address) => Math.hypot(address.x - x, address.y - y);
  return ADDRESSES.reduce((best, next) => (distance(next) < distance(best) ? next : best));
}

/** A is an exact match, B a single likely one and C anything less certain. */
export function cleanse(text: string) {
  const hits = search(COLLECTIONS.get("adresser") ?? [], new URLSearchParams({ q: text }), 100);
  const exact = hits.find((hit) => wordsOf(hit.text).join() === wordsOf(text).join());
  return {
    kategori: exact ? "A" : hits.length === 1 ? "B" : "C",
    resultater: (exact ? [exact] : hits.slice(0, 3)).map((hit) => ({
      vaskeresultat: { afstand: exact ? 0 : Math.abs(hit.text.length - text.length) },
      adresse: hit.row,
    })),
  };
}
