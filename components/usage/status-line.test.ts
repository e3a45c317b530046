import { NextIntlClientProvider } from "next-intl";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import * as messages from "@/lib/i18n/messages/en";
import { getForecast } from "@/lib/services/planning/get-forecast";
import { install } from "@/lib/testing/install";
import { StatusLine } from "./status-line";

it.each([
  [38_001, "At a rough guess from the pace so far, the quota runs out about 26"],
  [30_000, "All is well"],
])("says of a key connected on the 17th with %i of 60,000 used: %s", async (used, sentence) => {
  const forbrug = await install({ plan: "basis", at: "2026-11-17T09:00:00Z" });
  await forbrug.connect({ used });
  const accountId = forbrug.account.id;
  const { estimate } = await getForecast(forbrug.runtime, accountId);
  const status = await forbrug.status();
  const children = createElement(StatusLine, {
    accountId,
    status,
    review: { findings: [], change: null },
    estimate,
  });
  const settings = { locale: "en", timeZone: "UTC", messages, children } as const;
  expect(renderToStaticMarkup(createElement(NextIntlClientProvider, settings))).toContain(sentence);
});
