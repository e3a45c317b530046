import { parseName } from "@/lib/core/input/names";
import { Problem } from "@/lib/services/problem";

const MAX_LENGTH = 80;

export function accountName(typed: string): string {
  const parsed = parseName(typed, MAX_LENGTH);
  if ("name" in parsed) return parsed.name;
  throw new Problem(400, "account_name_length", { field: "name", values: { most: MAX_LENGTH } });
}
