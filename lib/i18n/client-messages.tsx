import { NextIntlClientProvider } from "next-intl";
import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { MESSAGES, type Namespace } from "./messages";

interface Props {
  namespaces?: Namespace[];
  children: ReactNode;
}

/** Sends the browser `common` and the namespaces that the client components inside need. */
export async function ClientMessages({ namespaces = [], children }: Props) {
  const all = MESSAGES[await getLocale()];
  const names: Namespace[] = ["common", ...namespaces];
  const messages = Object.fromEntries(names.map((name) => [name, all[name]]));
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
