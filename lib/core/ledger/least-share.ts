import { allowanceOf } from "./allowance";
import { limitsOf, WHOLE_CAP_PERCENT, type Book } from "./book";

/**
 * The least share of the cap that does not refuse an integration's next call. With a cap of 1.00
 * and 0.20 of overage it is 21, since a share of 20 is spent already.
 */
export function leastSharePercent(book: Book, integrationId: string): number {
  const own = limitsOf(book, integrationId);
  if (!own) return 0;
  const counters = book.counters.filter(({ keyId }) => keyId === own.keyId);
  function refuses(capSharePercent: number): boolean {
    const integrations = book.integrations.map((it) =>
      it === own ? { ...it, capSharePercent, monthlyLimit: null } : it,
    );
    return counters
      .map((counter) => allowanceOf({ ...book, integrations }, counter, integrationId))
      .some(({ calls, limit }) => calls < 1 && limit === "share");
  }

  let [least, most] = [0, WHOLE_CAP_PERCENT];
  while (least < most) {
    const middle = Math.floor((least + most) / 2);
    if (refuses(middle)) least = middle + 1;
    else most = middle;
  }
  return least;
}
