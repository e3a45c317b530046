import { useTranslations } from "next-intl";
import { useMayChange } from "@/components/change/may-change";
import { Banner } from "@/components/ui/banner";
import { ButtonLink } from "@/components/ui/button";
import { pageUrl } from "@/lib/contracts/pages";
import type { AccountStatus } from "@/lib/contracts/schemas/status";
import { PLANS } from "@/lib/core/billing/plans";
import { useFormat } from "@/lib/i18n/use-format";
import type { Notice, NoticeKind } from "./notices";
import { useRecheck } from "./use-recheck";
import { useWording } from "./use-wording";

const LINKS = {
  raiseCap: { page: "billing", anchor: "#budget" },
  setCap: { page: "billing", anchor: "#budget" },
  keys: { page: "keys", anchor: "" },
} as const;

/** `check` is offered where only a new reply from the provider can show that the cause is gone. */
const REMEDIES: Partial<Record<NoticeKind, { link?: keyof typeof LINKS; check?: boolean }>> = {
  keyLost: { link: "keys" },
  keyRejected: { link: "keys", check: true },
  keyBlocked: { check: true },
  keyFlagged: { link: "keys" },
  ownLimit: { link: "keys" },
  shareSpent: { link: "keys" },
  keysDisagree: { check: true },
  capReached: { link: "raiseCap", check: true },
  stoppedAtQuota: { link: "raiseCap", check: true },
  providerCap: { check: true },
  freeQuotaSpent: { check: true },
  nearCap: { link: "raiseCap" },
  stopAhead: { link: "setCap" },
  overage: { link: "setCap" },
  nearQuota: { link: "setCap" },
};

const NAMES_SHOWN = 3;

interface Props {
  accountId: string;
  status: AccountStatus;
  notice: Notice;
  /** For a notice that the page's sentence does not already state. */
  titled?: boolean;
}

export function NoticeBanner({ accountId, status, notice, titled }: Props) {
  const t = useTranslations("status");
  const textOf = useNoticeText(status);
  const { nameOf } = useWording();
  const recheck = useRecheck(accountId);

  // No cap touches a free quota, so its remedy lies with the provider alone.
  const free =
    notice.kind === "nearQuota" || notice.kind === "stopAhead" ? !PLANS[status.plan].billed : false;
  const { link, check } = (useMayChange() && !free ? REMEDIES[notice.kind] : undefined) ?? {};
  const several = status.buckets.length > 1 && notice.kind !== "testQuota";
  const names = [...notice.keyNames, ...(several ? notice.buckets.map(nameOf) : [])];

  const actions = (link ?? check) && (
    <>
      {link && (
        <ButtonLink size="sm" href={pageUrl(LINKS[link].page, accountId) + LINKS[link].anchor}>
          {t(`actions.${link}`)}
        </ButtonLink>
      )}
      {check && recheck.button}
    </>
  );

  return (
    <Banner
      className={titled ? undefined : "[&>svg]:hidden"}
      tone={notice.tone}
      title={titled && textOf(notice, "status")}
      actions={actions}
    >
      {names.length > 0 && (
        <span className="font-medium">
          {t("appliesTo", {
            names: names.slice(0, NAMES_SHOWN).join(", "),
            more: Math.max(0, names.length - NAMES_SHOWN),
          })}{" "}
        </span>
      )}
      {textOf(notice, "remedy")} {check && t("checkCosts")}
      {(recheck.isDone || recheck.problem) && (
        <p className="mt-1 font-medium">{recheck.problem ?? t("checked")}</p>
      )}
    </Banner>
  );
}

/** For the pages that have no notices of their own. It needs the `status` and `meter` messages. */
export function KeysDisagreeBanner(props: Pick<Props, "accountId" | "status">) {
  const notice: Notice = { kind: "keysDisagree", tone: "warn", buckets: [], keyNames: [] };
  return props.status.keysDisagree && <NoticeBanner {...props} notice={notice} titled />;
}

export function useNoticeText(status: AccountStatus) {
  const t = useTranslations("status.notices");
  const format = useFormat();
  const { partsOf, shareOf } = useWording();
  const { budget } = status;
  const { cap, spent, left } = partsOf(
    budget?.capDkk ?? "0",
    status.overageDkk,
    status.overageAtLeast,
  );

  return ({ kind, day, buckets: [bucket] }: Notice, part: "status" | "remedy") => {
    const unbilled = bucket?.graceLimit ? "grace" : "free";
    return t(`${kind}.${part}`, {
      share: bucket ? shareOf(bucket) : "",
      grace: bucket?.graceRemaining ?? 0,
      outcome: PLANS[status.plan].billed && budget ? budget.mode : unbilled,
      day: day ? format.day(day) : "",
      cap,
      left,
      overage: spent,
      reset: format.day(status.resetsAt.slice(0, 10)),
    });
  };
}
