import { useLocale, useTranslations } from "next-intl";
import type { TermsReport } from "@/lib/contracts/schemas/account";
import { exactDkk, microsOfText } from "@/lib/core/billing/money";
import { PLANS } from "@/lib/core/billing/plans";
import { PRICE_FIELDS, readPrice, type PriceField } from "@/lib/core/billing/prices";
import { listedPrices } from "@/lib/core/billing/terms";
import { parseTypedAmount, parseTypedCount } from "@/lib/core/input/typed-amount";
import { useFormat } from "@/lib/i18n/use-format";

type TermName = PriceField | "apiQuota" | "mcpQuota";

/** The text of the fields that have been touched. */
export type TypedTerms = Partial<Record<TermName, string>>;

export interface TermField {
  name: TermName;
  text: string;
  unit: string;
  hint: string;
  error?: string;
  /** As the JSON API takes it, if it can be read and differs from what is saved. */
  change?: string | number;
}

/** The quotas and the prices of the saved plan, with what has been typed over them. */
export function useTermFields(terms: TermsReport, typed: TypedTerms) {
  const t = useTranslations("settings");
  const [language, format] = [useLocale(), useFormat()];

  const quotas = (["api", "mcp"] as const).map((channel): TermField => {
    const name = `${channel}Quota` as const;
    const saved = terms[name];
    const listed = PLANS[terms.plan].quota[channel];
    const text = typed[name] ?? format.count(saved.calls);
    const calls = parseTypedCount(text);
    const change = calls === saved.calls ? undefined : calls;
    const source = (calls ?? listed) === listed ? "fromList" : "fromOwner";
    return {
      name,
      text,
      change,
      unit: t("terms.calls"),
      hint: t(`terms.${saved.fromHeaders && !change ? "fromHeaders" : source}`, { listed }),
      error: calls ? undefined : t("terms.notAQuota"),
    };
  });

  const prices = PRICE_FIELDS.map(({ field: name, term }): TermField => {
    const saved = microsOfText(terms[name]);
    const listed = listedPrices(terms.plan)[term];
    const text = typed[name] ?? format.exactAmount(saved);
    const price = readPrice(name, parseTypedAmount(text, language));
    const micros = "micros" in price ? price.micros : saved;
    const amounts = { own: format.exactKroner(micros), listed: format.exactKroner(listed) };
    return {
      name,
      text,
      change: micros === saved ? undefined : exactDkk(micros),
      unit: t("terms.unit"),
      hint: t(micros === listed ? "terms.listed" : "terms.own", amounts),
      error: "problem" in price ? t(`problems.price_${price.problem}`) : undefined,
    };
  });

  return { quotas, prices };
}
