import { useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { Row, Rows } from "@/components/ui/rows";
import { useShortList } from "@/components/usage/use-short-list";
import type { AccessView } from "@/lib/contracts/schemas/access";
import { microsOfText } from "@/lib/core/billing/money";
import { useFormat } from "@/lib/i18n/use-format";

type Changes = AccessView["changes"];

/** It needs the `changes` messages. A change's detail fills the placeholders of its kind. */
export function ChangeList({ title, changes }: { title: string; changes: Changes }) {
  const t = useTranslations("changes");
  const format = useFormat();
  const { items, toggle } = useShortList(changes, 8);

  function textOf({ kind, detail }: Changes[number]): string {
    const values = Object.entries(detail).map(([name, value]: [string, unknown]) => {
      if (name === "month") return [name, format.month(String(value))];
      if (!name.endsWith("Dkk") || typeof value !== "string") return [name, value];
      return [name, format.exactKroner(microsOfText(value))];
    });
    return t(`kinds.${kind}` as "kinds.terms", Object.fromEntries(values) as never);
  }

  return (
    <Card title={title} description={changes.length === 0 && t("none")}>
      {changes.length > 0 && (
        <Rows>
          {items.map((change) => (
            <Row
              key={change.id}
              title={textOf(change)}
              detail={`${change.by} · ${format.dateTime(Date.parse(change.at))}`}
            />
          ))}
        </Rows>
      )}
      {toggle}
    </Card>
  );
}
