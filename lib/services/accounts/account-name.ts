import { Problem } from "@/lib/services/problem";

const MAX_LENGTH = 80;

export function accountName(typed: string): string {
  const name = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (name === "" || name.length > MAX_LENGTH) {
    throw new Problem(400, "account_name_length", { field: "name", values: { most: MAX_LENGTH } });
  }
  return name;
}
