"use client";

import { Download, Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { Button, DownloadLink } from "@/components/ui/button";
import { Select } from "@/components/ui/field";
import { api } from "@/lib/contracts/api";
import { pageUrl } from "@/lib/contracts/pages";
import type { Month } from "@/lib/core/periods";
import { useFormat } from "@/lib/i18n/use-format";

const EXPORTS = { statement: api.exportStatement, usage: api.exportUsage };

interface Props {
  accountId: string;
  month: Month;
  months: Month[];
}

export function StatementActions({ accountId, month, months }: Props) {
  const t = useTranslations("statement");
  const format = useFormat();
  const router = useRouter();
  return (
    <>
      <Select
        className="max-sm:grow"
        aria-label={t("columns.month")}
        value={month}
        onChange={({ target }) =>
          router.push(pageUrl("statement", accountId, { month: target.value }))
        }
      >
        {months.map((each) => (
          <option key={each} value={each}>
            {format.monthTitle(each)}
          </option>
        ))}
      </Select>
      {(["statement", "usage"] as const).map((file) => (
        <DownloadLink
          key={file}
          className="max-sm:grow"
          href={EXPORTS[file]({ id: accountId }, { month }).url}
        >
          <Download />
          {t(`download.${file}`)}
        </DownloadLink>
      ))}
      <Button className="max-sm:grow" onClick={() => print()}>
        <Printer />
        {t("print")}
      </Button>
    </>
  );
}
