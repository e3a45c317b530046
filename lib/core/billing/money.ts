/** Money is a whole number of millionths of a krone, exact up to nine billion kroner. */
export type Micros = number;

export const MICROS_PER_KRONE = 1_000_000;
export const MICROS_PER_ORE = 10_000;
export const MICRO_DIGITS = 6;

/** Reads plain digits on either side of the decimal point, without going through a float. */
export function microsOf(whole: string, fraction = ""): Micros {
  return Number(whole + fraction.padEnd(MICRO_DIGITS, "0"));
}

/** Rounds half away from zero to a number of decimals. */
export function roundMicros(micros: Micros, decimals: number): Micros {
  const step = 10 ** (MICRO_DIGITS - decimals);
  return Math.sign(micros) * Math.round(Math.abs(micros) / step) * step;
}

export const toWholeOre = (micros: Micros): Micros => roundMicros(micros, 2);

/**
 * What is spent of a cap and what is left, rounded so that the two add up to it. Of 1.25 with 1.005
 * spent, they are 1.01 and 0.24. A cap with a fraction of an øre is split exactly.
 */
export function splitCap(cap: Micros, overage: Micros): { spent: Micros; left: Micros } {
  const spent = cap === toWholeOre(cap) ? toWholeOre(overage) : overage;
  return { spent, left: Math.max(0, cap - spent) };
}

export const VAT_PERCENT = 25;

/** As on an invoice: VAT is reckoned from the amount in whole øre, and rounded to whole øre. */
export function withVat(micros: Micros): Micros {
  const net = roundMicros(micros, 2);
  return net + roundMicros((net * VAT_PERCENT) / 100, 2);
}

/** The form that the JSON API uses: `1234.50`. Adds decimals up to `most` where they are needed. */
export function dkkText(micros: Micros, decimals = 2, most = decimals): string {
  const rounded = roundMicros(micros, most);
  const digits = String(Math.abs(rounded)).padStart(MICRO_DIGITS + 1, "0");
  const fraction = digits.slice(-MICRO_DIGITS).replace(/0+$/, "").padEnd(decimals, "0");
  return `${rounded < 0 ? "-" : ""}${digits.slice(0, -MICRO_DIGITS)}${fraction && "."}${fraction}`;
}

/** With every decimal that it has, and at least two. */
export const exactDkk = (micros: Micros): string => dkkText(micros, 2, MICRO_DIGITS);

/** Reads back what `dkkText` wrote. */
export function microsOfText(dkk: string): Micros {
  const [whole = "0", fraction] = dkk.split(".");
  return microsOf(whole, fraction);
}
