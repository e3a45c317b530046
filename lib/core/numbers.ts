export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

/** The lower of two middle values, so that one of a pair cannot pull it up. 0 for none. */
export const median = (numbers: readonly number[]): number =>
  numbers.toSorted((a, b) => a - b)[(numbers.length - 1) >> 1] ?? 0;

/** Whole numbers in proportion to `weights` that add up to exactly `total`. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  let weightSoFar = 0;
  let given = 0;
  return weights.map((weight, index) => {
    const part = whole === 0 ? (index + 1) / weights.length : (weightSoFar += weight) / whole;
    const share = Math.round(part * total) - given;
    given += share;
    return share;
  });
}

/** Three significant digits. More would claim a precision that a forecast does not have. */
export const roughly = (calls: number): number => Number(calls.toPrecision(3));
