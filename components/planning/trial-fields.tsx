import { useLocale, useTranslations } from "next-intl";
import { Field, Input, Select } from "@/components/ui/field";
import { PLANS, PLAN_NAMES, type PlanName } from "@/lib/core/billing/plans";
import { parseTypedAmount } from "@/lib/core/input/typed-amount";
import type { Trial } from "./use-scenario";

interface Props {
  trial: Trial;
  ownPlan: PlanName;
  onChange: (trial: Trial) => void;
}

/** The plan and the cap to play the traffic against. */
export function TrialFields({ trial, ownPlan, onChange }: Props) {
  const t = useTranslations("planning.form");
  const common = useTranslations("common");
  const billing = useTranslations("billing");
  const { plan } = trial;
  const cap = parseTypedAmount(trial.cap, useLocale());
  return (
    <>
      <Field label={t("plan")}>
        <Select
          value={plan}
          onChange={({ target }) => onChange({ ...trial, plan: target.value as PlanName })}
        >
          {PLAN_NAMES.map((name) => (
            <option key={name} value={name}>
              {name === ownPlan
                ? t("yours", { plan: common(`plans.${name}`) })
                : common(`plans.${name}`)}
            </option>
          ))}
        </Select>
      </Field>
      {PLANS[plan].billed && (
        <Field
          label={t("cap")}
          error={"problem" in cap && billing(`problems.amount_${cap.problem}`)}
        >
          <Input
            unit={billing("unit")}
            inputMode="decimal"
            value={trial.cap}
            onChange={({ target }) => onChange({ ...trial, cap: target.value })}
          />
        </Field>
      )}
    </>
  );
}
