import { createHash } from "node:crypto";
import { apportion, sum } from "@/lib/core/numbers";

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

/** 2.3 is 2 seven times in ten and otherwise 3, so that small shares still add up. */
export const roundByChance = (random: Random, value: number) => Math.floor(value + random());

/** As `apportion`, but chance places the remainders, so a lone call can fall on a light weight. */
export function deal(random: Random, total: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  if (whole === 0) return apportion(total, weights);
  const chance = random();
  let weightSoFar = 0;
  let given = 0;
  return weights.map((weight) => {
    const share = Math.floor(((weightSoFar += weight) / whole) * total + chance) - given;
    given += share;
    return share;
  });
}
