import { useTranslations } from "next-intl";
import { Stat } from "@/components/ui/stat";
import { useFormat } from "@/lib/i18n/use-format";
import type { TermsReport } from "@/lib/services/accounts/get-terms";

export function Quotas({ terms }: { terms: TermsReport }) {
  const t = useTranslations("settings.terms");
  const format = useFormat();
  return (
    <div className="bg-subtle grid grid-cols-2 gap-4 rounded-lg p-4">
      {(["apiQuota", "mcpQuota"] as const).map((name) => (
        <Stat
          key={name}
          label={t(name)}
          value={format.count(terms[name].calls)}
          hint={t(terms[name].fromHeaders ? "fromHeaders" : "fromList")}
        />
      ))}
    </div>
  );
}
