import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MayChange } from "@/components/change/may-change";
import { PublicLayout } from "@/components/shell/public-layout";
import { Shell } from "@/components/shell/shell";
import { UserMenu } from "@/components/shell/user-menu";
import { ButtonLink } from "@/components/ui/button";
import type { PageContext } from "@/lib/http/page";
import { ClientMessages } from "@/lib/i18n/client-messages";
import type { Namespace } from "@/lib/i18n/messages";
import { SettingsHeader } from "@/components/settings/settings-header";

interface Props {
  email: string;
  /** Null for a user who has no account. */
  context: PageContext | null;
  messages: Namespace[];
  children: ReactNode;
}

/** The frame of a user's own settings, which a viewer may change too. */
export function ProfileLayout({ email, context, messages, children }: Props) {
  const t = useTranslations("common");
  if (context) {
    return (
      <Shell context={context} messages={messages}>
        <SettingsHeader accountId={context.account.id} current="profile" />
        <MayChange value>{children}</MayChange>
      </Shell>
    );
  }
  return (
    <ClientMessages namespaces={messages}>
      <PublicLayout width="page" title={t("nav.profile")} corner={<UserMenu email={email} />}>
        {children}
        <ButtonLink href="/" variant="ghost" className="justify-self-center">
          {t("notFound.home")}
        </ButtonLink>
      </PublicLayout>
    </ClientMessages>
  );
}
