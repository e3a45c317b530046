import { createTranslator } from "next-intl";
import type { Language } from "@/lib/core/language";
import { MESSAGES } from "./messages";

const translatorFor = (locale: Language) =>
  createTranslator({ locale, messages: MESSAGES[locale] });

/** For words outside a page. Each keeps the messages that it has compiled. */
export const TRANSLATORS = { da: translatorFor("da"), en: translatorFor("en") };
