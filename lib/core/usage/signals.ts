/** Ways of wasting calls that can be told from counters. */
export const WASTE_PATTERNS = [
  "no_debounce",
  "small_pages",
  "deep_paging",
  "retry_after_stop",
] as const;
export type WastePattern = (typeof WASTE_PATTERNS)[number];

/** What is counted besides calls. */
export type Signal = WastePattern | "cache_hit" | "rescued";

const LEAST_REQUESTS = 50;
/** On a busy site two visitors now and then type the same letters at the same moment. */
const LEAST_UNDEBOUNCED_SHARE = 0.05;

/** Whether `count` requests among an integration's `calls` are a pattern, and not chance. */
export const isFinding = (pattern: WastePattern, count: number, calls: number): boolean =>
  count >= LEAST_REQUESTS &&
  (pattern !== "no_debounce" || count >= calls * LEAST_UNDEBOUNCED_SHARE);

const DEFAULT_PAGE = 100;
const LARGEST_PAGE = 1_000;
/** Whoever reads this far wants the whole list. */
const DEEP_ROWS = 10_000;

/** Whether a page's rows could have come with an earlier call. */
export function pagingWaste(page: number, size = DEFAULT_PAGE): WastePattern | undefined {
  const rowsBefore = (page - 1) * size;
  if (rowsBefore >= DEEP_ROWS) return "deep_paging";
  const startsLargePage = rowsBefore % LARGEST_PAGE < size;
  return page > 1 && !startsLargePage ? "small_pages" : undefined;
}
