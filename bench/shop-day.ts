import { MINUTE_MS } from "@/lib/core/periods";
import { digestOf } from "@/lib/core/secrets/token";
import { CHECKOUT } from "@/lib/demo/profiles";
import { pickIndex, seededRandom } from "@/lib/demo/random";

const CUSTOMERS = 2_000;
const POSTCODES = 600;
const STREETS = 5_000;

/** One day of a shop. Towns and streets are popular by Zipf's law, and no two homes are the same. */
export function shopDay(): { atMs: number; path: string }[] {
  const random = seededRandom("shop day");
  const popular = (count: number) => Math.floor(count ** random());
  return Array.from({ length: CUSTOMERS }, (_, home) => {
    let atMs = (pickIndex(random, CHECKOUT.hours) + random()) * 60 * MINUTE_MS;
    const after = (seconds: number, path: string) => ({ atMs: (atMs += seconds * 1000), path });
    const typed = `${digestOf(String(popular(STREETS))).slice(0, 9)}+${home}`;
    const search = (letters: number) => after(1, `/autocomplete?q=${typed.slice(0, letters)}`);
    const visit = [3, 6, 9, typed.length].map(search);
    if (random() < 0.2) visit.push(search(9), search(typed.length));
    visit.push(after(2, `/adresser/${home}`), after(0, `/postnumre/${popular(POSTCODES)}`));
    // Those who buy have their address checked with the order, and again at packing.
    if (random() < 0.6)
      visit.push(after(120, `/adresser/${home}`), after(8 * 3_600 * random(), `/adresser/${home}`));
    return visit;
  })
    .flat()
    .sort((a, b) => a.atMs - b.atMs);
}
