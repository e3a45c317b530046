import { z } from "zod";
import { LANGUAGES } from "@/lib/core/language";
import { monthQuery, periodQuery } from "@/lib/services/usage/filter-schema";

/** `language` decides the words, the delimiter and the decimal mark. It defaults to the user's. */
export const csvQuery = monthQuery.extend({ language: z.enum(LANGUAGES).optional() });

export const usageCsvQuery = csvQuery.extend(periodQuery.shape);

/** A demo's file says so in its name, since the file outlives the page's label. */
export function csvDownload(csv: string, account: { isDemo: boolean }, name: string): Response {
  const filename = `forbrug-${account.isDemo ? "demo-" : ""}${name}.csv`;
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${filename}"`,
  };
  return new Response(csv, { headers });
}
