import type { Metadata } from "next";
import { getLocale } from "next-intl/server";
import { MESSAGES, type Messages } from "./messages";

/** A page's `generateMetadata`. */
export const pageTitle = (pick: (messages: Messages) => string) => async (): Promise<Metadata> => ({
  title: pick(MESSAGES[await getLocale()]),
});
