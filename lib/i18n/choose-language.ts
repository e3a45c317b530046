import Negotiator from "negotiator";
import { LANGUAGE_COOKIE } from "@/lib/client/preferences";
import { isLanguage, type Language } from "@/lib/core/language";
import type { CookieJar } from "@/lib/http/login";

/** The user's saved language, else this browser's last choice, else what the browser asks for. */
export function chooseLanguage(
  saved: Language | null | undefined,
  { cookies, headers }: { cookies: CookieJar; headers: Pick<Headers, "get"> },
): Language {
  const accepted = { "accept-language": headers.get("accept-language") ?? "" };
  const asked = new Negotiator({ headers: accepted }).languages();
  const primaryTags = asked.map((tag) => tag.toLowerCase().split("-")[0]);
  return [saved, cookies.get(LANGUAGE_COOKIE)?.value, ...primaryTags].find(isLanguage) ?? "en";
}
