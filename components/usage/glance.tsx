import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { pageUrl } from "@/lib/contracts/pages";
import type { MonthEstimate } from "@/lib/contracts/schemas/forecast";
import type { DayReview, Review } from "@/lib/contracts/schemas/review";
import { microsOfText } from "@/lib/core/billing/money";
import { useFormat } from "@/lib/i18n/use-format";
import { FigureLink } from "./figure-link";
import { activityUrl, failuresUrl } from "./links";
import { useTimes } from "./use-times";

interface Props {
  accountId: string;
  review: Review;
  estimate?: MonthEstimate;
}

const HEADLINE = "text-lg font-semibold tracking-tight sm:text-2xl";

/** Today and yesterday against the usual, the month's bill and the provider's state. */
export function Glance({ accountId, review, estimate }: Props) {
  const t = useTranslations("usage.glance");
  return (
    <section
      aria-label={t("label")}
      className="bg-surface grid grid-cols-3 rounded-xl border tabular-nums shadow-xs md:grid-cols-4"
    >
      <DayTile accountId={accountId} name="today" day={review.today} />
      <DayTile accountId={accountId} name="yesterday" day={review.yesterday} />
      <BillTile accountId={accountId} estimate={estimate} />
      <ProviderTile review={review} />
    </section>
  );
}

function Tile(props: { label: string; value: ReactNode; className?: string; children: ReactNode }) {
  return (
    <dl
      className={clsx(
        "min-w-0 px-3 py-2.5 not-first:border-l max-[22.5rem]:px-2 sm:px-6 sm:py-4",
        props.className,
      )}
    >
      <dt className="text-muted text-xs sm:text-[0.8125rem]">{props.label}</dt>
      <dd className="flex min-h-7 items-center gap-2 sm:min-h-8">{props.value}</dd>
      <dd className="text-muted text-xs *:block sm:text-[0.8125rem]">{props.children}</dd>
    </dl>
  );
}

function DayTile(props: { accountId: string; name: "today" | "yesterday"; day: DayReview }) {
  const { accountId, name, day } = props;
  const t = useTranslations("usage.glance");
  const format = useFormat();
  const { calls, errors, usual, complete } = day;
  const link = (
    <FigureLink
      href={activityUrl(accountId, day)}
      aria-label={`${t(name)}: ${t("calls", { count: calls })}`}
      className="wrap-anywhere no-underline!"
    >
      <span className={HEADLINE}>{format.count(calls)}</span>{" "}
      <span className="text-muted text-xs sm:text-sm">{t("unit", { count: calls })}</span>
    </FigureLink>
  );
  return (
    <Tile label={t(name)} value={link}>
      <span>
        {!complete ? t("partly") : usual ? t("usual", { count: usual.calls }) : t("noUsual")}
      </span>
      <FigureLink href={errors > 0 && failuresUrl(accountId, day)} className="w-fit">
        {t("errors", { count: errors })}
      </FigureLink>
    </Tile>
  );
}

function BillTile({ accountId, estimate }: Omit<Props, "review">) {
  const t = useTranslations("usage.glance");
  const format = useFormat();
  const kroner = (dkk: string) => format.wholeKroner(microsOfText(dkk));
  const value = estimate ? (
    <FigureLink href={pageUrl("billing", accountId)} className={`${HEADLINE} no-underline!`}>
      {kroner(estimate.billDkk.expected)}
    </FigureLink>
  ) : (
    t("noForecast")
  );
  return (
    <Tile label={t("bill")} value={value}>
      {estimate && <span>{t(estimate.rough ? "rough" : "forecast")}</span>}
      {estimate && <span>{t("withoutVat")}</span>}
    </Tile>
  );
}

const DOTS = { ok: "bg-ok", slow: "bg-warn", down: "bg-danger", unknown: "bg-line-strong" };

function ProviderTile({ review: { now, provider } }: Pick<Props, "review">) {
  const t = useTranslations("usage.provider");
  const format = useFormat();
  const { moment } = useTimes(now);
  const { state, since, availability, incidents } = provider;
  const isTrouble = state === "slow" || state === "down";
  const value = (
    <>
      <span className={clsx("size-2 shrink-0 rounded-full", DOTS[state])} />
      <span className={clsx(state !== "unknown" && "font-semibold tracking-tight md:text-2xl")}>
        {t(`states.${state}`)}
      </span>
    </>
  );
  return (
    <Tile
      label="Danadresse"
      value={value}
      className="max-md:col-span-full max-md:flex max-md:flex-wrap max-md:items-center max-md:gap-x-2 max-md:border-t max-md:border-l-0! max-md:py-1 max-md:*:last:ml-auto max-md:*:last:text-right"
    >
      {isTrouble && since && <span>{t("since", { time: moment(since) })}</span>}
      {!isTrouble && availability !== null && (
        // Rounded down, so that 100 % means that nothing failed.
        <span>
          {t("availability", { share: format.percent(Math.floor(availability * 1e4) / 1e4, 2) })}
        </span>
      )}
      {incidents.length > 0 && (
        <FigureLink href="#incidents" className="w-fit max-md:hidden">
          {t("count", { count: incidents.length })}
        </FigureLink>
      )}
    </Tile>
  );
}
