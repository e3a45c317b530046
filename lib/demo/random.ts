import { createHash } from "node:crypto";
import { sum } from "@/lib/core/numbers";

/** Gives numbers from 0 up to 1, as `Math.random` does. */
export type Random = () => number;

/** The same labels give the same numbers, so a day looks the same each time it is made. */
export function seededRandom(...labels: (string | number)[]): Random {
  let state = createHash("sha256").update(labels.join()).digest().readUInt32BE();
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** A factor within `spread` of 1. */
export const jitter = (random: Random, spread: number) => 1 + (random() * 2 - 1) * spread;

export function pickIndex(random: Random, weights: readonly number[]): number {
  let left = random() * sum(weights);
  return weights.findIndex((weight) => (left -= weight) < 0);
}
