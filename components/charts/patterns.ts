import { COLORS } from "./columns";

const GAP = "color-mix(in srgb, var(--color-surface) 60%, transparent)";
const stripes = (degrees: number) =>
  `repeating-linear-gradient(${degrees}deg, ${GAP} 0 1px, transparent 1px 4px)`;

/** CSS backgrounds that differ in texture as well as in colour. */
export const PATTERNS = {
  apps: [
    COLORS.calls,
    `${stripes(135)}, ${COLORS.peak}`,
    `radial-gradient(${COLORS.peak} 0.8px, transparent 1.1px) 0 0 / 4px 4px, ${COLORS.forecast}`,
    `${stripes(0)}, var(--color-chart-app)`,
    `${stripes(45)}, ${stripes(135)}, ${COLORS.outside}`,
  ],
  refused: `${stripes(135)}, ${COLORS.refused}`,
  unknown: "repeating-linear-gradient(135deg, var(--color-line) 0 1px, transparent 1px 5px)",
};
