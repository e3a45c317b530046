import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChangeButton } from "@/components/change/change-button";
import { RadioCards } from "@/components/ui/radio-cards";
import { SecretDialog } from "@/components/ui/secret-dialog";
import { api, type Answer } from "@/lib/contracts/api";
import type { Role } from "@/lib/core/account";
import { useFormat } from "@/lib/i18n/use-format";

export function InviteButton({ accountId }: { accountId: string }) {
  const t = useTranslations("access");
  const format = useFormat();
  const [role, setRole] = useState<Role>("viewer");
  const [made, setMade] = useState<Answer<"invite">>();
  const options = (["viewer", "owner"] as const).map((value) => ({
    value,
    label: t(`roles.${value}`),
    description: t(`rolesAbout.${value}`),
  }));
  return (
    <>
      <ChangeButton
        request={api.invite({ id: accountId })}
        toBody={() => ({ role })}
        onOpen={() => setRole("viewer")}
        onDone={setMade}
        label={t("invite.action")}
        title={t("invite.action")}
        submitLabel={t("invite.submit")}
      >
        {() => (
          <RadioCards label={t("invite.role")} options={options} value={role} onChange={setRole} />
        )}
      </ChangeButton>
      {made && (
        <SecretDialog
          title={t("invite.made")}
          description={t("invite.madeAbout", { time: format.dateTime(Date.parse(made.expiresAt)) })}
          secret={made.url}
          onClose={() => setMade(undefined)}
        />
      )}
    </>
  );
}
