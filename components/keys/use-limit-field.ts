import { useTranslations } from "next-intl";
import { useState } from "react";
import { parseTypedCount } from "@/lib/core/input/typed-amount";
import { useFormat } from "@/lib/i18n/use-format";

/** A field for a monthly limit. Empty is null, for no limit, and unreadable is undefined. */
export function useLimitField(initial: number | null) {
  const t = useTranslations("keys.options");
  const format = useFormat();
  const [typed, setTyped] = useState<string>();
  const [submitted, setSubmitted] = useState(false);

  const text = typed ?? (initial === null ? "" : format.count(initial));
  const limit = text.trim() === "" ? null : parseTypedCount(text);
  return {
    field: { label: t("limit"), error: submitted && limit === undefined && t("notACount") },
    input: {
      unit: t("calls"),
      inputMode: "numeric",
      autoComplete: "off",
      placeholder: t("noLimit"),
      value: text,
      onChange: ({ target }: { target: HTMLInputElement }) => setTyped(target.value),
    } as const,
    submit() {
      setSubmitted(true);
      return limit;
    },
    reset() {
      setTyped(undefined);
      setSubmitted(false);
    },
  };
}
