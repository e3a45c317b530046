import { useTranslations } from "next-intl";
import { ChangeButton } from "@/components/change/change-button";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Field, Input } from "@/components/ui/field";
import { Stat } from "@/components/ui/stat";
import { rankBuckets } from "@/components/usage/buckets";
import { capShareOf } from "@/lib/core/health/month-status";
import { useWording } from "@/components/usage/use-wording";
import { api } from "@/lib/contracts/api";
import type { AccountStatus } from "@/lib/contracts/schemas/status";
import { useFormat } from "@/lib/i18n/use-format";
import { CheckAgain } from "./check-again";
import { useTypedAmount } from "./use-typed-amount";

interface Props {
  accountId: string;
  status: AccountStatus;
  feeDkk: string;
}

/** What a paid plan has cost this month, and what the cap leaves, in kroner and in calls. */
export function SpendCard({ accountId, status, feeDkk }: Props) {
  const t = useTranslations("billing.spend");
  const plans = useTranslations("common.plans");
  const format = useFormat();
  const { kroner, nameOf, partsOf } = useWording();
  const { budget } = status;
  const { cap, spent, left } = partsOf(
    budget?.capDkk ?? "0",
    status.overageDkk,
    status.overageAtLeast,
  );
  const billed = status.buckets.filter((bucket) => bucket.billed);
  // An app with a share is stopped before the cap, so another says more about it.
  const ranked = rankBuckets(billed);
  const lead =
    ranked.find((bucket) => bucket.connected && !capShareOf(status, bucket)) ?? ranked[0];
  const pastQuota = billed.reduce((sum, { used, limit }) => sum + Math.max(0, used - limit), 0);
  const callsLeft = lead?.callsUntilCap ?? null;
  const stopped = billed.some(({ state, connected }) => connected && state === "stopped");

  const actions = (
    <>
      {stopped && <Badge tone="danger">{t("stopped")}</Badge>}
      {stopped && <CheckAgain accountId={accountId} />}
      <CorrectOverage accountId={accountId} />
    </>
  );
  return (
    <Card title={t("title", { month: format.monthName(status.month) })} actions={actions}>
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat label={t("fee")} value={kroner(feeDkk)} hint={plans(status.plan)} />
        <Stat label={t("overage")} value={spent} hint={t("pastQuota", { count: pastQuota })} />
        <Stat
          label={t("left")}
          value={budget?.mode === "none" ? t("noCap") : left}
          hint={
            budget?.capDkk
              ? t("ofCap", { amount: cap })
              : budget?.mode === "stop_at_quota" && t("noOverage")
          }
        />
        <Stat
          label={t("callsLeft")}
          value={callsLeft === null ? t("noLimit") : format.count(callsLeft)}
          hint={lead && callsLeft !== null && t("for", { name: nameOf(lead) })}
        />
      </div>
      <p className="text-muted mt-4 text-xs">{t("covers")}</p>
    </Card>
  );
}

function CorrectOverage({ accountId }: { accountId: string }) {
  const t = useTranslations("billing.correct");
  const amount = useTypedAmount();

  function toBody() {
    const overageDkk = amount.submit();
    return overageDkk ? { overageDkk } : undefined;
  }

  return (
    <ChangeButton
      request={api.setOverage({ id: accountId })}
      label={t("title")}
      title={t("title")}
      description={t("about")}
      toBody={toBody}
      onOpen={() => amount.reset()}
    >
      {() => (
        <Field label={t("amount")} {...amount.field}>
          <Input {...amount.input} />
        </Field>
      )}
    </ChangeButton>
  );
}
