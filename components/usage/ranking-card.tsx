import clsx from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { Table, Td, Th } from "@/components/ui/table";
import { useFormat } from "@/lib/i18n/use-format";
import type { Share } from "@/lib/contracts/schemas/usage";
import { useShortList } from "./use-short-list";

interface Props {
  title: string;
  heading: string;
  rows: (Share & { id: string; name: string })[];
  chosenId?: string;
  onChoose: (id: string | undefined) => void;
}

/** A table with a bar behind each name. A row filters the page, and a second click undoes that. */
export function RankingCard({ title, heading, rows, chosenId, onChoose }: Props) {
  const t = useTranslations("usage");
  const format = useFormat();
  const { items, toggle } = useShortList(rows, 8);
  const most = Math.max(1, ...rows.map(({ calls }) => calls));

  return (
    <Card title={title}>
      {rows.length === 0 ? (
        <p className="text-muted">{t("days.empty")}.</p>
      ) : (
        <Table label={title} className="-mt-2 [&_:is(td,th)]:py-1 [&_tbody_tr]:border-0!">
          <thead>
            <tr>
              <Th className="w-full">{heading}</Th>
              <Th numeric>{t("calls")}</Th>
              <Th numeric>{t("errors")}</Th>
              <Th numeric className="max-sm:hidden">
                {t("refused")}
              </Th>
              <Th numeric>{t("ranks.latency")}</Th>
            </tr>
          </thead>
          <tbody className="text-[0.8125rem]">
            {items.map(({ id, name, calls, errors, refused, latencyMs }) => (
              <tr key={id}>
                <Th scope="row" className="max-w-0 pr-0!">
                  <button
                    type="button"
                    title={name}
                    aria-pressed={id === chosenId}
                    onClick={() => onChoose(id === chosenId ? undefined : id)}
                    className={clsx(
                      "hover:text-accent relative flex h-8 w-full items-center gap-1.5 rounded-md px-2 -outline-offset-2",
                      id === chosenId && "text-accent font-semibold",
                    )}
                  >
                    <span
                      className="bg-accent-soft absolute inset-y-0 left-0 rounded-md"
                      style={{ width: `${(calls / most) * 100}%` }}
                    />
                    {id === chosenId && <Check className="relative size-3.5 shrink-0" />}
                    <span className="relative truncate">{name}</span>
                  </button>
                </Th>
                <Td numeric className="font-medium">
                  {format.count(calls)}
                </Td>
                <Td numeric className="text-muted">
                  {format.count(errors)}
                </Td>
                <Td numeric className="text-muted max-sm:hidden">
                  {format.count(refused)}
                </Td>
                <Td numeric className="text-muted">
                  {latencyMs === null ? "–" : `${format.count(latencyMs)} ms`}
                </Td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {toggle}
    </Card>
  );
}
