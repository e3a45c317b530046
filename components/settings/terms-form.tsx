"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Banner } from "@/components/ui/banner";
import { Field, Input, Select } from "@/components/ui/field";
import { useProblem } from "@/lib/client/api";
import type { TermsReport } from "@/lib/contracts/schemas/account";
import { isBilled, PLAN_NAMES, type PlanName } from "@/lib/core/billing/plans";
import { SettingsForm } from "./settings-form";
import { useSaveTerms } from "./use-save-terms";
import { useTermFields, type TermField, type TypedTerms } from "./use-term-fields";

/**
 * Only what was changed is sent: the rest would undo what a reply or a colleague has changed
 * meanwhile. A new plan is saved alone, since only the server knows which corrections it has had.
 */
export function TermsForm({ accountId, initial }: { accountId: string; initial: TermsReport }) {
  const t = useTranslations("settings.terms");
  const planName = useTranslations("common.plans");
  const [terms, setTerms] = useState(initial);
  const [chosenPlan, setChosenPlan] = useState<PlanName>();
  const [typed, setTyped] = useState<TypedTerms>({});
  const [submitted, setSubmitted] = useState(false);
  const { save, state, warning } = useSaveTerms(accountId, (saved) => {
    setTerms(saved);
    setChosenPlan(undefined);
    setTyped({});
    setSubmitted(false);
  });
  const problem = useProblem(state.error);
  const { quotas, prices } = useTermFields(terms, typed);

  const savedPlan = terms.planKnown ? terms.plan : undefined;
  const plan = chosenPlan ?? savedPlan;
  const isPaid = plan !== undefined && isBilled(plan, "api");

  function submit() {
    if (plan !== savedPlan) return save({ plan });
    setSubmitted(true);
    const fields = [...quotas, ...prices];
    if (fields.some(({ error }) => error)) return;
    save(Object.fromEntries(fields.map(({ name, change }) => [name, change])));
  }

  const show = ({ name, text, unit, hint, error }: TermField) => (
    <Field key={name} label={t(name)} hint={hint} error={(submitted && error) || problem.at(name)}>
      <Input
        unit={unit}
        inputMode="decimal"
        autoComplete="off"
        value={text}
        onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
      />
    </Field>
  );

  return (
    <SettingsForm title={t("title")} description={t("text")} saving={state} onSubmit={submit}>
      <div className="grid gap-5">
        <Field
          label={t("plan")}
          hint={t(terms.planKnown ? "planRead" : "planUnread")}
          className="max-w-sm"
        >
          <Select
            value={plan ?? ""}
            onChange={({ target }) => setChosenPlan(target.value as PlanName)}
          >
            {!plan && <option value="">{t("unknown")}</option>}
            {PLAN_NAMES.map((name) => (
              <option key={name} value={name}>
                {planName(name)}
              </option>
            ))}
          </Select>
        </Field>
        {savedPlan && plan !== savedPlan && (
          <Banner tone={isPaid ? "info" : "warn"}>{t(isPaid ? "toPaid" : "toHobby")}</Banner>
        )}
        {savedPlan && plan === savedPlan && (
          <>
            <div className="grid gap-4 sm:grid-cols-3">{quotas.map(show)}</div>
            {isPaid && <div className="grid gap-4 sm:grid-cols-3">{prices.map(show)}</div>}
          </>
        )}
      </div>
      {warning}
    </SettingsForm>
  );
}
