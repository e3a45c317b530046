import { MAX_NAME_LENGTH, parseName } from "@/lib/core/input/names";
import { Problem } from "../problem";

const CODES = { empty: "integration_unnamed", too_long: "integration_name_too_long" };

/** The name of an integration, an alert channel or a token. */
export function cleanName(typed: string): string {
  const parsed = parseName(typed, MAX_NAME_LENGTH);
  if ("name" in parsed) return parsed.name;
  throw new Problem(400, CODES[parsed.problem], {
    field: "name",
    values: { most: MAX_NAME_LENGTH },
  });
}
