import { useLocale, useTranslations } from "next-intl";
import { useState } from "react";
import { exactDkk } from "@/lib/core/billing/money";
import { parseTypedAmount } from "@/lib/core/input/typed-amount";
import { useFormat } from "@/lib/i18n/use-format";

/** A field for kroner. It shows back what it has read, and complains only once it is submitted. */
export function useTypedAmount(initialMicros?: number) {
  const t = useTranslations("billing");
  const format = useFormat();
  const [typed, setTyped] = useState<string>();
  const [submitted, setSubmitted] = useState(false);

  const text = typed ?? (initialMicros === undefined ? "" : format.exactAmount(initialMicros));
  const amount = parseTypedAmount(text, useLocale());
  const micros = "micros" in amount ? amount.micros : undefined;
  return {
    micros,
    field: {
      hint: micros !== undefined && t("readAs", { amount: format.exactKroner(micros) }),
      error: submitted && "problem" in amount && t(`problems.amount_${amount.problem}`),
    },
    input: {
      unit: t("unit"),
      inputMode: "decimal",
      autoComplete: "off",
      value: text,
      onChange: ({ target }: { target: HTMLInputElement }) => setTyped(target.value),
    } as const,
    /** The amount as the JSON API takes it, if there is one. */
    submit() {
      setSubmitted(true);
      return micros === undefined ? undefined : exactDkk(micros);
    },
    reset() {
      setTyped(undefined);
      setSubmitted(false);
    },
  };
}
