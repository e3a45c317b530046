import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChangeButton, QUIET } from "@/components/change/change-button";
import { Badge } from "@/components/ui/badge";
import { Banner } from "@/components/ui/banner";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, Input } from "@/components/ui/field";
import { parseTypedCount } from "@/lib/core/input/typed-amount";
import { useFormat } from "@/lib/i18n/use-format";
import type { CountedIntegration } from "@/lib/services/keys/get-integrations";
import { NameField } from "./fields";

interface Props {
  url: string;
  integration: CountedIntegration;
}

/** How the gateway treats an integration. */
export function Options({ url, integration }: Props) {
  const t = useTranslations("keys.options");
  const { name, cache, batch, monthlyLimit, callsThisMonth } = integration;
  return (
    <>
      {monthlyLimit !== null && callsThisMonth >= monthlyLimit && (
        <Banner tone="danger" className="mb-4">
          {t("reached")}
        </Banner>
      )}
      <div className="-mt-2 mb-2 flex min-h-8 flex-wrap items-center gap-2">
        {batch && <Badge tone="info">{t("batchOn")}</Badge>}
        <Badge>{t(cache ? "cacheOn" : "cacheOff")}</Badge>
        {cache && (
          <ChangeButton
            method="DELETE"
            url={`${url}/cache`}
            look={QUIET}
            label={t("purge")}
            title={t("purgeTitle", { name })}
            description={t("purgeAbout")}
          />
        )}
      </div>
    </>
  );
}

export function EditButton({ url, integration }: Props) {
  const t = useTranslations("keys.options");
  const format = useFormat();
  const { name, cache, batch, monthlyLimit } = integration;
  const [unreadable, setUnreadable] = useState(false);

  function toBody({ name, cache, batch, limit = "" }: Record<string, string>) {
    const monthlyLimit = limit.trim() === "" ? null : parseTypedCount(limit);
    setUnreadable(monthlyLimit === undefined);
    return monthlyLimit === undefined
      ? undefined
      : { name, cache: Boolean(cache), batch: Boolean(batch), monthlyLimit };
  }

  return (
    <ChangeButton
      method="PATCH"
      url={url}
      look={QUIET}
      toBody={toBody}
      label={t("edit")}
      title={t("title", { name })}
      submitLabel={t("save")}
    >
      {(problem) => (
        <>
          <NameField problem={problem} name={name} />
          <Field label={t("limit")} hint={t("limitHint")} error={unreadable && t("notACount")}>
            <Input
              name="limit"
              unit={t("calls")}
              inputMode="numeric"
              autoComplete="off"
              placeholder={t("noLimit")}
              defaultValue={monthlyLimit === null ? "" : format.count(monthlyLimit)}
            />
          </Field>
          <Checkbox name="cache" defaultChecked={cache} label={t("cache")} hint={t("cacheHint")} />
          <Checkbox name="batch" defaultChecked={batch} label={t("batch")} hint={t("batchHint")} />
        </>
      )}
    </ChangeButton>
  );
}
