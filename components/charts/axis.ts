const ROUND_STEPS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];

/** The top of an axis with one line halfway up, where both lines are round, whole numbers. */
export function axisTop(highest: number): number {
  const half = Math.max(1, highest / 2);
  const magnitude = 10 ** Math.floor(Math.log10(half));
  const steps = ROUND_STEPS.map((step) => step * magnitude);
  return 2 * (steps.find((step) => step >= half && Number.isInteger(step)) ?? 10 * magnitude);
}
