import { cleanEmail, isEmail } from "@/lib/core/input/credentials";
import { Problem } from "@/lib/services/problem";

export function readEmail(typed: string): string {
  const email = cleanEmail(typed);
  if (!isEmail(email)) throw new Problem(400, "invalid_email", { field: "email" });
  return email;
}
