/** The first part of an alert's type. Each can be turned off. */
export const TOPICS = [
  "quota",
  "cap",
  "calls",
  "limit",
  "forecast",
  "key",
  "traffic",
  "provider",
  "app",
] as const;
export type Topic = (typeof TOPICS)[number];

export interface AlertSettings {
  /** Percentages of a quota. */
  levels: number[];
  muted: Topic[];
}

/** The provider's own advice on when to warn. */
export const WARNING_PERCENT = 80;
export const MAX_LEVELS = 10;
export const DEFAULT_ALERT_SETTINGS: AlertSettings = { levels: [WARNING_PERCENT], muted: [] };

export const isMuted = ({ muted }: AlertSettings, type: string): boolean =>
  muted.some((topic) => type.startsWith(`${topic}.`));

/** Reads a list such as `50, 80 % and 95%`. Nothing unless each is a whole percentage. */
export function parseLevels(typed: string): number[] | undefined {
  const words = typed
    .normalize("NFKC")
    .split(/[\s\p{Cf},;%&/]+|and|og|pct\.?/iu)
    .filter(Boolean);
  const valid = words.every((word) => /^([1-9]\d?|100)$/.test(word));
  return valid && words.length <= MAX_LEVELS ? words.map(Number) : undefined;
}
