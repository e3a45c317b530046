import { microsOfText } from "@/lib/core/billing/money";
import type { Format } from "./format";

type Translate = (key: "changes.kinds.terms", values: never) => string;

/** An owner's change in words. Its detail fills the placeholders of its kind. */
export function changeText(t: Translate, format: Format, change: { kind: string; detail: object }) {
  const values = Object.entries(change.detail).map(([name, value]: [string, unknown]) => {
    if (name === "month") return [name, format.month(String(value))];
    if (!name.endsWith("Dkk") || typeof value !== "string") return [name, value];
    return [name, format.exactKroner(microsOfText(value))];
  });
  const key = `changes.kinds.${change.kind}` as "changes.kinds.terms";
  return t(key, Object.fromEntries(values) as never);
}
