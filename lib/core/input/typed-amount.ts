import type { Language } from "@/lib/core/language";
import { MICRO_DIGITS, MICROS_PER_KRONE, microsOf, type Micros } from "@/lib/core/billing/money";

export const MAX_AMOUNT_MICROS = 100_000_000 * MICROS_PER_KRONE;

export type AmountProblem =
  "empty" | "negative" | "not_a_number" | "ambiguous" | "too_precise" | "too_large";

export type TypedAmount = { micros: Micros } | { problem: AmountProblem };

const MAX_LENGTH = 64;
const CURRENCY = /^(?:dkk|kroner|kr\.?) ?| ?(?:dkk|kroner|kr\.?)$/g;
const INVISIBLE = /\p{Cf}/gu;
const GROUP_MARK: Record<Language, string> = { da: ".", en: "," };

/** `1.000` or `1,000`: one thousand to some readers and one to the others. */
const ONE_MARK_THREE_DIGITS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const UNGROUPED = /^(?<whole>\d*)(?:[.,](?<fraction>\d*))?$/;
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<mark>[., '’])\d{3}(?:\k<mark>\d{3})*)(?:(?!\k<mark>)[.,](?<fraction>\d*))?$/;

/**
 * Reads kroner as people type them, in Danish or English notation. The language matters only for
 * the likes of `1.000`, which is a thousand where the language groups with that mark and is
 * refused elsewhere, since either reading could be off by a factor of a thousand.
 */
export function parseTypedAmount(typed: string, language?: Language): TypedAmount {
  if (typed.length > MAX_LENGTH) return { problem: "not_a_number" };
  const spaced = tidy(typed);
  if (spaced === "") return { problem: "empty" };

  const text = spaced
    .toLowerCase()
    .replace(CURRENCY, "")
    .replace(/[.,][-–]$/, "");
  if (/^[-−–]/.test(text)) return { problem: "negative" };

  const loneMark = ONE_MARK_THREE_DIGITS.exec(text)?.[1];
  if (loneMark && !(language && GROUP_MARK[language] === loneMark)) return { problem: "ambiguous" };

  const parts = (GROUPED.exec(text) ?? UNGROUPED.exec(text))?.groups;
  if (!parts || !/\d/.test(text)) return { problem: "not_a_number" };
  return amountOf((parts.whole ?? "").replace(/\D/g, ""), parts.fraction);
}

/** For programs, a point between digits is always the decimal point. Other forms read as typed. */
export function parseApiAmount(text: string): TypedAmount {
  const [, whole, fraction] = /^(\d+)\.(\d+)$/.exec(text) ?? [];
  return whole ? amountOf(whole, fraction) : parseTypedAmount(text);
}

export const MAX_CALLS = 1_000_000_000;

/** Reads a number of calls. It has no decimals, so `40.000` and `40,000` are both forty thousand. */
export function parseTypedCount(typed: string): number | undefined {
  const text = tidy(typed).replace(/ ?(calls|kald)$/i, "");
  if (!/^(\d+|[1-9]\d{0,2}([., '’])\d{3}(\2\d{3})*)$/.test(text)) return undefined;
  const count = Number(text.replace(/\D/g, ""));
  return count <= MAX_CALLS ? count : undefined;
}

/** Reads a whole percentage from 0 to 100, with or without its sign. */
export function parseTypedPercent(typed: string): number | undefined {
  const digits = /^(\d{1,3})(?:[.,]0{1,2})? ?(?:%|pct\.?|procent|percent)?$/i.exec(
    tidy(typed),
  )?.[1];
  return digits !== undefined && Number(digits) <= 100 ? Number(digits) : undefined;
}

const tidy = (typed: string) =>
  typed.normalize("NFKC").replace(INVISIBLE, "").replace(/\s+/g, " ").trim();

function amountOf(whole: string, fraction = ""): TypedAmount {
  if (fraction.length > MICRO_DIGITS) return { problem: "too_precise" };
  const micros = microsOf(whole, fraction);
  return micros > MAX_AMOUNT_MICROS ? { problem: "too_large" } : { micros };
}
