import type { Language } from "@/lib/core/language";
import * as da from "./da";
import * as en from "./en";

export type Messages = typeof en;
export type Namespace = keyof Messages;

export const MESSAGES: Record<Language, Messages> = { da: { ...da }, en: { ...en } };

declare module "next-intl" {
  interface AppConfig {
    Locale: Language;
    Messages: Messages;
  }
}
