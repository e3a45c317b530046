import { useTranslations } from "next-intl";
import { Select } from "@/components/ui/field";
import { monthOfDay, monthsBack, type Day, type Month } from "@/lib/core/periods";
import { useFormat } from "@/lib/i18n/use-format";

interface Props {
  month?: Month;
  thisMonth: Month;
  firstDay?: Day | null;
  onChange: (month: Month | undefined) => void;
}

export function PeriodPicker({ month, thisMonth, firstDay, onChange }: Props) {
  const t = useTranslations("usage.period");
  const format = useFormat();
  const first = firstDay ? monthOfDay(firstDay) : thisMonth;
  const months = new Set(monthsBack(thisMonth, first));
  if (month) months.add(month);

  return (
    <Select
      aria-label={t("label")}
      value={month ?? ""}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value="">{t("recent")}</option>
      {[...months].map((each) => (
        <option key={each} value={each}>
          {format.monthTitle(each)}
        </option>
      ))}
    </Select>
  );
}
