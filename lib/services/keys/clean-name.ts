import { Problem } from "../problem";

const MAX_LENGTH = 60;

/** Format characters can hide or reorder text. The joiner stays, since emoji are built with it. */
const INVISIBLE = /(?!\u200d)[\p{Cf}\p{Cs}]/gu;

export function cleanName(typed: string): string {
  const name = typed
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
  if (!/[^\u200d ]/.test(name)) throw new Problem(400, "integration_unnamed", { field: "name" });
  if ([...name].length > MAX_LENGTH) {
    const values = { most: MAX_LENGTH };
    throw new Problem(400, "integration_name_too_long", { field: "name", values });
  }
  return name;
}
