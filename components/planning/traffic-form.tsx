import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import { Field, Select } from "@/components/ui/field";
import type { AccountPosition } from "@/lib/contracts/schemas/planning";
import { daysOfMonth, eachDay, monthsBack } from "@/lib/core/periods";
import { MINUTES_A_DAY } from "@/lib/core/planning/spike";
import { useFormat } from "@/lib/i18n/use-format";
import { CountField } from "./count-field";
import type { ChosenTraffic } from "./use-traffic";

const SPIKE_MINUTES = [1, 10, 60, MINUTES_A_DAY];

interface Props extends ChosenTraffic {
  position: AccountPosition;
  /** Further fields. */
  children?: ReactNode;
}

export function TrafficForm({ position, choices, choose: onChange, failed, children }: Props) {
  const t = useTranslations("planning.form");
  const format = useFormat();
  const { source } = choices;
  const daysOf = (chosen: string) =>
    eachDay(daysOfMonth(chosen === "typed" ? position.month : chosen));
  const days = daysOf(source);

  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-4">
      <Field label={t("traffic")} className="col-span-2 sm:col-span-1">
        <Select
          value={source}
          onChange={({ target }) =>
            onChange({
              source: target.value,
              spikeDay: Math.min(choices.spikeDay, daysOf(target.value).length),
            })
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
      {children}
      {failed && (
        <Banner tone="danger" className="col-span-2">
          {t("failed")}
        </Banner>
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
