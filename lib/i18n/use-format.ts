import { useLocale } from "next-intl";
import { useHydrated } from "@/lib/client/use-hydrated";
import { createFormat, type Format } from "./format";

const VIEWER_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The server cannot know the viewer's zone, so times are in UTC until the page is hydrated. */
export function useFormat(): Format {
  const language = useLocale();
  const zone = useHydrated() ? VIEWER_ZONE : "UTC";
  return createFormat(language, zone);
}
