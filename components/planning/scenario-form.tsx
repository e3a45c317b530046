import { useLocale, useTranslations } from "next-intl";
import { useId } from "react";
import { Field, Input, Select } from "@/components/ui/field";
import type { AccountPosition } from "@/lib/contracts/schemas/planning";
import { PLANS, PLAN_NAMES, type PlanName } from "@/lib/core/billing/plans";
import { parseTypedAmount } from "@/lib/core/input/typed-amount";
import { daysOfMonth, eachDay, monthsBack } from "@/lib/core/periods";
import { MINUTES_A_DAY } from "@/lib/core/planning/spike";
import { useFormat } from "@/lib/i18n/use-format";
import { CountField } from "./count-field";
import type { Choices } from "./use-scenario";

const SPIKE_MINUTES = [1, 10, 60, MINUTES_A_DAY];

interface Props {
  position: AccountPosition;
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

export function ScenarioForm({ position, choices, onChange }: Props) {
  const t = useTranslations("planning.form");
  const common = useTranslations("common");
  const problems = useTranslations("billing.problems");
  const format = useFormat();
  const { source, plan } = choices;
  const cap = parseTypedAmount(choices.cap, useLocale());
  const days = eachDay(daysOfMonth(source === "typed" ? position.month : source));

  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-4">
      <Field label={t("traffic")} className="col-span-2 sm:col-span-1">
        <Select
          value={source}
          onChange={({ target }) =>
            onChange({ source: target.value, spikeDay: Math.min(choices.spikeDay, 28) })
          }
        >
          {monthsBack(position.month, position.firstMonth).map((month) => (
            <option key={month} value={month}>
              {month === position.month ? t("thisMonth") : format.monthTitle(month)}
            </option>
          ))}
          <option value="typed">{t("typed")}</option>
        </Select>
      </Field>
      {source === "typed" ? (
        <CountField
          label={t("volume")}
          className="col-span-2 sm:col-span-1"
          value={choices.volume}
          onChange={(volume) => onChange({ volume })}
        />
      ) : (
        <div className="max-sm:hidden" />
      )}
      <Scale percent={choices.percent} onChange={(percent) => onChange({ percent })} />
      <CountField
        label={t("spike")}
        className="col-span-2 sm:col-span-1"
        optional
        value={choices.spike}
        onChange={(spike) => onChange({ spike })}
      />
      <div className="col-span-2 grid grid-cols-2 gap-3 sm:col-span-1">
        <Field label={t("spikeDay")}>
          <Select
            value={choices.spikeDay}
            onChange={({ target }) => onChange({ spikeDay: Number(target.value) })}
          >
            {days.map((day, index) => (
              <option key={day} value={index + 1}>
                {format.shortDay(day)}
              </option>
            ))}
          </Select>
        </Field>
        <Field label={t("spikeMinutes")}>
          <Select
            value={choices.spikeMinutes}
            onChange={({ target }) => onChange({ spikeMinutes: Number(target.value) })}
          >
            {SPIKE_MINUTES.map((minutes) => (
              <option key={minutes} value={minutes}>
                {t("minutes", { minutes })}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      <Field label={t("plan")}>
        <Select
          value={plan}
          onChange={({ target }) => onChange({ plan: target.value as PlanName })}
        >
          {PLAN_NAMES.map((name) => (
            <option key={name} value={name}>
              {name === position.book.terms.plan
                ? t("yours", { plan: common(`plans.${name}`) })
                : common(`plans.${name}`)}
            </option>
          ))}
        </Select>
      </Field>
      {PLANS[plan].billed && (
        <Field label={t("cap")} error={"problem" in cap && problems(`amount_${cap.problem}`)}>
          <Input
            unit="DKK"
            inputMode="decimal"
            value={choices.cap}
            onChange={({ target }) => onChange({ cap: target.value })}
          />
        </Field>
      )}
    </div>
  );
}

function Scale({ percent, onChange }: { percent: number; onChange: (percent: number) => void }) {
  const t = useTranslations("planning.form");
  const id = useId();
  const text = useFormat().percent(percent / 100);
  return (
    <div className="col-span-2">
      <div className="mb-1 flex justify-between font-medium">
        <label htmlFor={id}>{t("scale")}</label>
        <span className="tabular-nums">{text}</span>
      </div>
      <input
        id={id}
        type="range"
        min={25}
        max={500}
        step={5}
        value={percent}
        aria-valuetext={text}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        className="accent-accent block h-6 w-full"
      />
    </div>
  );
}
