import { useTranslations } from "next-intl";
import { ChangeButton, QUIET, RemoveButton } from "@/components/change/change-button";
import { MayChange } from "@/components/change/may-change";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Row, Rows } from "@/components/ui/rows";
import { useFormat } from "@/lib/i18n/use-format";
import type { AccessView } from "@/lib/services/access/get-access";
import type { Role } from "@/lib/store/members";
import { InviteButton } from "./invite-button";

interface Props extends Pick<AccessView, "members" | "invitations"> {
  url: string;
  userId: string;
}

export function MembersCard({ url, userId, members, invitations }: Props) {
  const t = useTranslations("access");
  const format = useFormat();
  const owners = members.filter(({ role }) => role === "owner").length;
  return (
    <Card
      title={t("members.title")}
      description={t("members.about")}
      actions={<InviteButton url={`${url}/invitations`} />}
    >
      <Rows>
        {members.map(({ id, email, role }) => (
          <Row
            key={id}
            title={
              <>
                {email}
                {id === userId && <Badge>{t("members.you")}</Badge>}
              </>
            }
            detail={t(`roles.${role}`)}
          >
            {id !== userId && <MemberActions url={`${url}/members/${id}`} {...{ email, role }} />}
            {id === userId && (role === "viewer" || owners > 1) && (
              <MayChange value>
                <RemoveButton
                  url={`${url}/membership`}
                  leadsTo="/"

                  label={t("leave.action")}
                  title={t("leave.title")}
                  description={t("leave.about")}
                />
              </MayChange>
            )}
          </Row>
        ))}
        {invitations.map(({ id, role, createdBy, expiresAt }) => (
          <Row
            key={id}
            title={t("invite.open", { role })}
            detail={t("invite.until", {
              by: createdBy,
              time: format.dateTime(Date.parse(expiresAt)),
            })}
          >
            <RemoveButton
              url={`${url}/invitations/${id}`}

              label={t("invite.withdraw")}
              title={t("invite.withdrawTitle")}
            />
          </Row>
        ))}
      </Rows>
    </Card>
  );
}

function MemberActions({ url, email, role }: { url: string; email: string; role: Role }) {
  const t = useTranslations("access");
  const other = role === "owner" ? "viewer" : "owner";
  return (
    <>
      <ChangeButton
        method="PATCH"
        url={url}
        look={QUIET}
        toBody={() => ({ role: other })}
        label={t("role.action", { role: other })}
        title={t("role.title", { email, role: other })}
        description={t(`rolesAbout.${other}`)}
      />
      <RemoveButton
        url={url}

        label={t("remove.action")}
        title={t("remove.title", { email })}
        description={t("remove.about")}
      />
    </>
  );
}
