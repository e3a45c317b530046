"use client";

import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import Link from "next/link";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Rows } from "@/components/ui/rows";
import { pageUrl } from "@/lib/contracts/pages";
import { useFormat } from "@/lib/i18n/use-format";
import type { ListedStatement } from "@/lib/core/billing/statement";

interface Props {
  accountId: string;
  statements: ListedStatement[];
}

export function StatementList({ accountId, statements }: Props) {
  const t = useTranslations("billing.statements");
  const format = useFormat();
  const all = (
    <ButtonLink size="sm" href={pageUrl("statement", accountId)}>
      {t("all")}
    </ButtonLink>
  );
  return (
    <Card id="statements" title={t("title")} description={t("about")} actions={all}>
      <Rows>
        {statements.map(({ month, running, totals }) => (
          <li key={month}>
            <Link
              prefetch={false}
              href={pageUrl("statement", accountId, { month })}
              className="hover:bg-subtle -mx-2 flex min-h-12 items-center gap-3 rounded-lg px-2 py-1.5"
            >
              <span className="grow font-medium">{format.monthTitle(month)}</span>
              {running && <span className="text-muted">{t("running")}</span>}
              {totals && (
                <span className="text-right tabular-nums">
                  {t(totals.atLeast ? "atLeast" : "exactly", {
                    amount: format.kroner(totals.subtotalMicros),
                  })}
                  <span className="text-muted block text-xs">
                    {t("withVat", { amount: format.kroner(totals.totalMicros) })}
                  </span>
                </span>
              )}
              <ChevronRight className="text-muted size-4 shrink-0" />
            </Link>
          </li>
        ))}
      </Rows>
    </Card>
  );
}
