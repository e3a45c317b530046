import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { notFound } from "next/navigation";
import { Shell } from "@/components/shell/shell";
import { StatementActions } from "@/components/statement/statement-actions";
import { StatementSheet } from "@/components/statement/statement-sheet";
import { PageHeader } from "@/components/ui/page-header";
import { isMonth, monthsBack } from "@/lib/core/periods";
import { accountPage, type SearchParams } from "@/lib/http/page";
import { isProblem } from "@/lib/services/problem";
import { getStatement, openingMonth } from "@/lib/services/statement/get-statement";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations("statement"))("title") };
}

export default async function StatementPage({ searchParams }: { searchParams: SearchParams }) {
  const context = await accountPage("statement", searchParams);
  const { runtime, account, query } = context;
  if (query.month && !isMonth(query.month)) notFound();
  const month = query.month || (await openingMonth(runtime, account.id));
  const statement = await getStatement(runtime, account, month).catch((error: unknown) => {
    if (isProblem(error)) notFound();
    throw error;
  });
  const { thisMonth, firstMonth } = statement;
  const t = await getTranslations("statement");

  return (
    <Shell context={context} messages={["statement"]}>
      <PageHeader
        title={t("title")}
        actions={
          <StatementActions
            accountId={account.id}
            month={month}
            months={monthsBack(thisMonth, firstMonth)}
          />
        }
      />
      <StatementSheet statement={statement} />
    </Shell>
  );
}
