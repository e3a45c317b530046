import { BellRing, OctagonAlert, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { useShortList } from "@/components/usage/use-short-list";
import type { AlertsView } from "@/lib/contracts/schemas/alerts";
import type { AlertType } from "@/lib/core/alerts/alert";
import { useFormat } from "@/lib/i18n/use-format";
import Link from "next/link";

interface Props extends Pick<AlertsView, "alerts" | "channels"> {
  seenMs: number;
}

const CALLS_FAIL: AlertType[] = [
  "calls.stopped",
  "limit.reached",
  "key.blocked",
  "key.rejected",
  "traffic.errors",
];
const DELIVERY_TONES = {
  delivered: "neutral",
  waiting: "neutral",
  retrying: "warn",
  failed: "danger",
} as const;

export function AlertHistory({ alerts, channels, seenMs }: Props) {
  const t = useTranslations("alerts");
  const format = useFormat();
  const { items, toggle } = useShortList(alerts, 6);
  if (alerts.length === 0) {
    return (
      <Card>
        <EmptyState icon={<BellRing />} title={t("none")} description={t("noneAbout")} />
      </Card>
    );
  }
  return (
    <Card title={t("history")}>
      <ol className="divide-y">
        {items.map(({ id, type, timestamp, data, deliveries }) => (
          <li
            key={id}
            className="flex gap-3 py-4 first:pt-0 last:pb-0 [&>svg]:mt-0.5 [&>svg]:size-4 [&>svg]:shrink-0"
          >
            {CALLS_FAIL.includes(type) ? (
              <OctagonAlert className="text-danger" />
            ) : (
              <TriangleAlert className="text-warn" />
            )}
            <div className="min-w-0 space-y-1 wrap-anywhere">
              <h3 className="font-medium">
                {data.title}{" "}
                {Date.parse(timestamp) > seenMs && <Badge tone="info">{t("new")}</Badge>}
              </h3>
              <p className="text-muted">
                {data.follows} {data.remedy}{" "}
                <Link
                  className="link"
                  prefetch={false}
                  href={data.url.slice(new URL(data.url).origin.length)}
                >
                  {t("open")}
                </Link>
              </p>
              <p className="text-muted flex flex-wrap items-center gap-x-2 gap-y-1 pt-0.5 text-xs">
                <time dateTime={timestamp}>{format.dateTime(Date.parse(timestamp))}</time>
                {deliveries.map(({ channelId, state }) => (
                  <Badge
                    key={channelId}
                    tone={DELIVERY_TONES[state]}
                    className="max-w-full whitespace-normal!"
                  >
                    {t(`deliveries.${state}`, {
                      name: channels.find((it) => it.id === channelId)?.label ?? "",
                    })}
                  </Badge>
                ))}
              </p>
            </div>
          </li>
        ))}
      </ol>
      {toggle}
    </Card>
  );
}
