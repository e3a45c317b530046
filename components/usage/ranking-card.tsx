import clsx from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { Table, Td, Th } from "@/components/ui/table";
import { useFormat } from "@/lib/i18n/use-format";
import type { Share } from "@/lib/contracts/schemas/usage";
import { FigureLink } from "./figure-link";
import { useShortList } from "./use-short-list";

interface Props {
  title: string;
  heading: string;
  /** Under the table. */
  note?: string;
  rows: (Share & { id: string; name: string })[];
  chosenId?: string;
  onChoose: (id: string | undefined) => void;
  /** The address of a row's failures. */
  failuresOf: (id: string) => string;
}

/** On a phone each name has a line of its own, above its figures. */
const STACKED = "max-sm:[&_:is(td,th)]:px-0 max-sm:[&_tr]:grid max-sm:[&_tr]:grid-cols-4";

/** A table with a bar behind each name. A row filters the page, and a second click undoes that. */
export function RankingCard(props: Props) {
  const { title, heading, note, rows, chosenId, onChoose, failuresOf } = props;
  const t = useTranslations("usage");
  const format = useFormat();
  const { items, toggle } = useShortList(rows, 8);
  const most = Math.max(1, ...rows.map(({ calls }) => calls));
  if (rows.every(({ calls, errors, refused }) => calls + errors + refused === 0)) return null;

  return (
    <Card title={title} className="only:col-span-full">
      <Table
        label={title}
        className={clsx("-mt-2 [&_:is(td,th)]:py-1 [&_tbody_tr]:border-0!", STACKED)}
      >
        <thead>
          <tr>
            <Th className="max-sm:sr-only sm:w-full">{heading}</Th>
            <Th numeric>{t("calls")}</Th>
            <Th numeric>{t("errors")}</Th>
            <Th numeric>{t("refused")}</Th>
            <Th numeric>{t("ranks.latency")}</Th>
          </tr>
        </thead>
        <tbody className="text-[0.8125rem]">
          {items.map(({ id, name, calls, errors, refused, latencyMs }) => (
            <tr key={id}>
              <Th scope="row" className="col-span-full pr-0! max-sm:pb-0! sm:max-w-0">
                <button
                  type="button"
                  aria-pressed={id === chosenId}
                  onClick={() => onChoose(id === chosenId ? undefined : id)}
                  className={clsx(
                    "hover:text-accent relative flex min-h-8 w-full items-center gap-1.5 rounded-md px-2 text-left -outline-offset-2",
                    id === chosenId && "text-accent font-semibold",
                  )}
                >
                  <span
                    className="bg-accent-soft absolute inset-y-0 left-0 rounded-md"
                    style={{ width: `${(calls / most) * 100}%` }}
                  />
                  {id === chosenId && <Check className="relative size-3.5 shrink-0" />}
                  <span className="relative py-1 wrap-anywhere">{name}</span>
                </button>
              </Th>
              <Td numeric className="font-medium">
                {format.count(calls)}
              </Td>
              <Td numeric className="text-muted">
                <FigureLink href={errors > 0 && failuresOf(id)}>{format.count(errors)}</FigureLink>
              </Td>
              <Td numeric className="text-muted">
                <FigureLink href={refused > 0 && failuresOf(id)}>
                  {format.count(refused)}
                </FigureLink>
              </Td>
              <Td numeric className="text-muted">
                {latencyMs === null ? "–" : `${format.count(latencyMs)} ms`}
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
      {toggle}
      {note && <p className="text-muted mt-3 text-xs">{note}</p>}
    </Card>
  );
}
