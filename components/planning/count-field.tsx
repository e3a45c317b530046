import { useTranslations } from "next-intl";
import { Field, Input } from "@/components/ui/field";
import { MAX_CALLS, parseTypedCount } from "@/lib/core/input/typed-amount";

interface Props {
  label: string;
  value: string;
  onChange: (text: string) => void;
  optional?: boolean;
  className?: string;
}

export function CountField({ label, value, onChange, optional, className }: Props) {
  const t = useTranslations("planning.form");
  const wrong = parseTypedCount(value) === undefined && !(optional && value.trim() === "");
  return (
    <Field label={label} className={className} error={wrong && t("notACount", { most: MAX_CALLS })}>
      <Input
        unit={t("calls")}
        inputMode="numeric"
        placeholder={optional ? "0" : undefined}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
