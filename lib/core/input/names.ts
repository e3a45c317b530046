/** Format characters can hide or reorder text. The joiner stays, since emoji are built with it. */
const INVISIBLE = /(?!\u200d)[\p{Cf}\p{Cs}]/gu;

export type TypedName = { name: string } | { problem: "empty" | "too_long" };

/** Reads the name of an account, an integration or a token as one line of visible text. */
export function parseName(typed: string, maxLength: number): TypedName {
  const name = typed
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
  if (!/[^\u200d ]/.test(name)) return { problem: "empty" };
  return [...name].length > maxLength ? { problem: "too_long" } : { name };
}
