/**
 * How many replies fell in each band of latency. Each band is 1.4 times as wide as the last, so its
 * geometric middle is within 18.4 % of any time in it. Band 0 is under a millisecond.
 */
export type Histogram = number[];

const GROWTH = 1.4;
/** The last band begins at 255 s, and takes all that is slower. */
const BANDS = 39;

export const emptyHistogram = (): Histogram => new Array<number>(BANDS).fill(0);

/** Where a band ends. */
export const bandLimitMs = (band: number): number => (band < BANDS - 1 ? GROWTH ** band : Infinity);

/** The time that stands for all in a band. */
export const bandMiddleMs = (band: number): number => (band === 0 ? 0 : GROWTH ** (band - 0.5));

export function addLatency(histogram: Histogram, ms: number, count = 1): void {
  const band = ms < 1 ? 0 : Math.min(BANDS - 1, 1 + Math.floor(Math.log(ms) / Math.log(GROWTH)));
  histogram[band] = (histogram[band] ?? 0) + count;
}

export function addHistogram(total: Histogram, more: Histogram): void {
  for (let band = 0; band < BANDS; band += 1) total[band] = (total[band] ?? 0) + (more[band] ?? 0);
}

/** The time within which `share` of the replies came. Null if there were none. */
export function percentileMs(histogram: Histogram, share: number): number | null {
  let left = Math.ceil(share * histogram.reduce((total, count) => total + count, 0));
  if (left === 0) return null;
  const band = histogram.findIndex((count) => (left -= count) <= 0);
  return Number(bandMiddleMs(band).toPrecision(3));
}

/** As stored: the first band in use, and the counts from there to the last. `11 5 0 2` is 7 replies. */
export function histogramText(histogram: Histogram): string {
  const first = histogram.findIndex(Boolean);
  return first < 0
    ? ""
    : `${first} ${histogram.slice(first, histogram.findLastIndex(Boolean) + 1).join(" ")}`;
}

export function addHistogramText(total: Histogram, text: string): void {
  const parts = text.split(" ");
  for (let index = 1, band = Number(parts[0]); index < parts.length; index += 1, band += 1) {
    total[band] = (total[band] ?? 0) + Number(parts[index]);
  }
}
