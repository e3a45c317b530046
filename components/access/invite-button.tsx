import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChangeButton } from "@/components/change/change-button";
import { RadioCards } from "@/components/ui/radio-cards";
import { SecretDialog } from "@/components/ui/secret-dialog";
import { useFormat } from "@/lib/i18n/use-format";
import type { Role } from "@/lib/store/members";

export function InviteButton({ url }: { url: string }) {
  const t = useTranslations("access");
  const format = useFormat();
  const [role, setRole] = useState<Role>("viewer");
  const [made, setMade] = useState<{ url: string; expiresAt: string }>();
  const options = (["viewer", "owner"] as const).map((value) => ({
    value,
    label: t(`roles.${value}`),
    description: t(`rolesAbout.${value}`),
  }));
  return (
    <>
      <ChangeButton
        method="POST"
        url={url}
        toBody={() => ({ role })}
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
