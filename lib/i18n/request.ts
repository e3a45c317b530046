import { cookies, headers } from "next/headers";
import { getRequestConfig } from "next-intl/server";
import { currentUser } from "@/lib/http/page";
import { chooseLanguage } from "./choose-language";
import { MESSAGES } from "./messages";

export default getRequestConfig(async () => {
  const request = { cookies: await cookies(), headers: await headers() };
  const locale = chooseLanguage((await currentUser())?.language, request);
  return { locale, messages: MESSAGES[locale], timeZone: "UTC" };
});
