import { MICROS_PER_KRONE } from "./money";
import type { TypedAmount } from "@/lib/core/input/typed-amount";

/** The prices that an owner can correct, by their names in the JSON API and in `Terms`. */
export const PRICE_FIELDS = [
  { field: "feeDkk", term: "feeMicros" },
  { field: "apiPriceDkk", term: "apiPriceMicros" },
  { field: "mcpPriceDkk", term: "mcpPriceMicros" },
] as const;

export type PriceField = (typeof PRICE_FIELDS)[number]["field"];

/** A hundred times the dearest listed call. It keeps the cost of a billion calls exact. */
const MAX_CALL_PRICE_MICROS = 5 * MICROS_PER_KRONE;

export function readPrice(field: PriceField, amount: TypedAmount): TypedAmount {
  const tooDear = field !== "feeDkk" && "micros" in amount && amount.micros > MAX_CALL_PRICE_MICROS;
  return tooDear ? { problem: "too_large" } : amount;
}
