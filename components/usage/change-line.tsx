import { useTranslations } from "next-intl";
import type { Change } from "@/lib/contracts/schemas/review";
import { useFormat } from "@/lib/i18n/use-format";
import { FigureLink } from "./figure-link";
import { activityUrl } from "./links";

/** "What changed?" in one sentence, which leads to those hours of that app. */
export function ChangeLine({ accountId, change }: { accountId: string; change: Change }) {
  const t = useTranslations("status.change");
  const format = useFormat();
  const { kind, day, name, calls, usual, times, failure } = change;
  const hourOf = (at: string) => format.time(Date.parse(at)).replace(/[:.]00$/, "");

  const when = t(day, { from: hourOf(change.from), to: hourOf(change.to).replace(/^00$/, "24") });
  const volume = kind === "more" && times === null ? "new" : kind;
  const what = t(volume, { name, calls, usual, times: times ?? 0 });
  // A code such as http_404 says no more than its status does.
  const cause = failure?.code.replace(/^(http_\d+|not_found)$/, String(failure.status));
  const sentence = failure
    ? t("withFailure", { when, what, count: failure.count, cause: cause ?? "" })
    : t("plain", { when, what });

  return (
    <p className="pl-7 wrap-anywhere">
      <FigureLink href={activityUrl(accountId, change)}>{sentence}</FigureLink>
    </p>
  );
}
