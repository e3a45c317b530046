"use client";

import { useTranslations } from "next-intl";
import { ChangeButton, RemoveButton } from "@/components/change/change-button";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Row, Rows } from "@/components/ui/rows";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";
import type { SessionList } from "@/lib/contracts/schemas/access";
import { useFormat } from "@/lib/i18n/use-format";

export function SessionsCard() {
  const t = useTranslations("sessions");
  const sessions = useLiveQuery(api.listSessions(), false).data?.sessions ?? [];
  const endOthers = sessions.length > 1 && (
    <ChangeButton
      danger
      request={api.endOtherSessions()}
      label={t("endOthers")}
      title={t("endOthersTitle")}
      description={t("endOthersText")}
    />
  );
  return (
    <Card title={t("title")} description={t("text")} actions={endOthers}>
      <Rows>
        {sessions.map((session) => (
          <SessionRow key={session.id} {...session} />
        ))}
      </Rows>
    </Card>
  );
}

function SessionRow(session: SessionList["sessions"][number]) {
  const { id, system, isCurrent } = session;
  const t = useTranslations("sessions");
  const format = useFormat();
  const timeOf = (iso: string) => ({ time: format.dateTime(Date.parse(iso)) });
  const browser = session.browser || t("unknown");
  const name = system ? t("device", { browser, system }) : browser;
  return (
    <Row
      title={
        <>
          {name} {isCurrent && <Badge tone="info">{t("current")}</Badge>}
        </>
      }
      detail={
        <>
          {t("signedIn", timeOf(session.createdAt))}
          {!isCurrent && <span className="block">{t("lastSeen", timeOf(session.lastSeenAt))}</span>}
        </>
      }
    >
      <RemoveButton
        request={api.endSession({ sessionId: id })}
        leadsTo={isCurrent ? "/login" : undefined}
        label={t("end")}
        title={isCurrent ? t("endCurrentTitle") : t("endTitle", { name })}
      />
    </Row>
  );
}
