import { useTranslations } from "next-intl";
import { QUIET, RemoveButton } from "@/components/change/change-button";
import { useMayChange } from "@/components/change/may-change";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Row, Rows } from "@/components/ui/rows";
import { useChange } from "@/lib/client/use-change";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { DeliveryFailure } from "@/lib/courier/courier";
import { useFormat } from "@/lib/i18n/use-format";
import type { AlertsView } from "@/lib/services/alerts/get-alerts";
import { AddChannelButton } from "./add-channel-button";

type Channel = AlertsView["channels"][number];

interface Props extends Pick<AlertsView, "channels" | "canMail"> {
  url: string;
}

export function ChannelsCard({ url, channels, canMail }: Props) {
  const t = useTranslations("alerts.channels");
  return (
    <Card
      title={t("title")}
      description={channels.length === 0 && t("none")}
      actions={<AddChannelButton {...{ url, canMail }} />}
    >
      {channels.length > 0 && (
        <Rows>
          {channels.map((channel) => (
            <ChannelRow
              key={channel.id}
              url={`${url}/${channel.id}`}
              channel={channel}
              usable={canMail || channel.type !== "email"}
            />
          ))}
        </Rows>
      )}
    </Card>
  );
}

function ChannelRow({ url, channel, usable }: { url: string; channel: Channel; usable: boolean }) {
  const t = useTranslations("alerts");
  const format = useFormat();
  const test = useChange({ method: "POST", url: `${url}/test` });
  const [mayChange, hydrated] = [useMayChange(), useHydrated()];
  const { type, label, last } = channel;

  function state() {
    if (!usable) return t("failures.mail_not_set_up");
    if (!last?.triedAt) return t("channels.unused");
    const time = format.dateTime(Date.parse(last.triedAt));
    if (!last.failure) return t("channels.delivered", { time });
    const status = /^http_(\d+)/.exec(last.failure)?.[1];
    const why = status
      ? t(status.startsWith("3") ? "failures.redirect" : "failures.status", { status })
      : t(`failures.${last.failure as Exclude<DeliveryFailure, `http_${number}`>}`);
    return (
      <span className="text-danger">
        {t("channels.failed", { time })} {why}
      </span>
    );
  }

  return (
    <Row
      title={
        <>
          {label}
          <Badge>{t(`channels.types.${type}`)}</Badge>
        </>
      }
      detail={<span role="status">{test.problem.message ?? state()}</span>}
    >
      {mayChange && usable && (
        <Button
          {...QUIET}
          disabled={!hydrated}
          pending={test.isPending}
          onClick={() => test.mutate({})}
        >
          {t("channels.test")}
        </Button>
      )}
      <RemoveButton
        url={url}

        label={t("channels.remove")}
        title={t("channels.removeTitle", { name: label })}
      />
    </Row>
  );
}
