"use client";

import { useMutation } from "@tanstack/react-query";
import { useLocale, useTranslations } from "next-intl";
import { useState } from "react";
import { Banner } from "@/components/ui/banner";
import { Field, Input, Select } from "@/components/ui/field";
import { api } from "@/lib/client/api";
import { exactDkk } from "@/lib/core/billing/money";
import { isBilled, PLAN_NAMES, type PlanName } from "@/lib/core/billing/plans";
import { PRICE_FIELDS, readPrice, type PriceField } from "@/lib/core/billing/prices";
import { listedPrices } from "@/lib/core/billing/terms";
import { parseApiAmount, parseTypedAmount } from "@/lib/core/input/typed-amount";
import { useFormat } from "@/lib/i18n/use-format";
import type { Correction } from "@/lib/services/accounts/correct-terms";
import type { TermsReport } from "@/lib/services/accounts/get-terms";
import { Quotas } from "./quotas";
import { SettingsForm } from "./settings-form";

export function TermsForm({ accountId, initial }: { accountId: string; initial: TermsReport }) {
  const t = useTranslations("settings");
  const planName = useTranslations("common.plans");
  const [language, format] = [useLocale(), useFormat()];
  const [terms, setTerms] = useState(initial);
  // Only what was touched is sent, so a plan that a reply has revealed meanwhile is not undone.
  const [draft, setDraft] = useState<Correction>({});
  const [submitted, setSubmitted] = useState(false);
  const save = useMutation({
    mutationFn: (correction: Correction) =>
      api<TermsReport>("PATCH", `/api/accounts/${accountId}/terms`, correction),
    onSuccess(saved) {
      setTerms(saved);
      setDraft({});
      setSubmitted(false);
    },
  });

  const plan = draft.plan ?? terms.plan;
  const prices = PRICE_FIELDS.map(({ field, term }) => {
    const listed = listedPrices(plan)[term];
    const typed = draft[field];
    const standing = plan === terms.plan ? parseApiAmount(terms[field]) : { micros: listed };
    const price =
      typed === undefined ? standing : readPrice(field, parseTypedAmount(typed, language));
    const micros = "micros" in price ? price.micros : undefined;
    const problem = "problem" in price ? price.problem : undefined;
    return { field, listed, typed, micros, problem };
  });

  function submit() {
    setSubmitted(true);
    const correction: Correction = { plan: draft.plan };
    for (const { field, typed, micros } of prices) {
      if (micros === undefined) return;
      if (typed !== undefined) correction[field] = exactDkk(micros);
    }
    save.mutate(correction);
  }

  const kroner = format.exactKroner;
  const type = (field: PriceField, text: string) => setDraft({ ...draft, [field]: text });
  const known = terms.planKnown || draft.plan !== undefined;

  return (
    <SettingsForm
      title={t("terms.title")}
      description={t("terms.text")}
      saving={save}
      onSubmit={submit}
    >
      <div className="grid gap-5">
        {terms.planKnown && <Quotas terms={terms} />}
        <Field
          label={t("terms.plan")}
          hint={t(terms.apiQuota.fromHeaders ? "terms.planRead" : "terms.planUnread")}
          className="max-w-sm"
        >
          <Select
            value={known ? plan : ""}
            onChange={({ target }) => setDraft({ plan: target.value as PlanName })}
          >
            {!known && <option value="">{t("terms.unknown")}</option>}
            {PLAN_NAMES.map((name) => (
              <option key={name} value={name}>
                {planName(name)}
              </option>
            ))}
          </Select>
        </Field>
        {terms.planKnown && plan !== terms.plan && (
          <Banner tone="warn">{t(isBilled(plan, "api") ? "terms.toPaid" : "terms.toHobby")}</Banner>
        )}
        {isBilled(plan, "api") && (
          <div className="grid gap-4 sm:grid-cols-3">
            {prices.map(({ field, listed, typed, micros = listed, problem }) => (
              <Field
                key={field}
                label={t(`terms.${field}`)}
                error={submitted && problem && t(`problems.price_${problem}`)}
                hint={
                  micros === listed
                    ? t("terms.listed", { listed: kroner(listed) })
                    : t("terms.own", { own: kroner(micros), listed: kroner(listed) })
                }
              >
                <Input
                  unit={t("terms.unit")}
                  inputMode="decimal"
                  autoComplete="off"
                  value={typed ?? format.exactAmount(micros)}
                  onChange={({ target }) => type(field, target.value)}
                />
              </Field>
            ))}
          </div>
        )}
      </div>
    </SettingsForm>
  );
}
