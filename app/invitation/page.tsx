import { getTranslations } from "next-intl/server";
import { SignInLayout } from "@/components/sign-in/sign-in-layout";
import { InvitationForm } from "@/components/sign-in/invitation-form";
import { ButtonLink } from "@/components/ui/button";
import { currentUser, queryOf, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getRuntime } from "@/lib/runtime/current";
import { findInvitation } from "@/lib/services/access/accept-invitation";

export const generateMetadata = pageTitle(({ signIn }) => signIn.invitation.page);

export default async function Invitation({ searchParams }: { searchParams: SearchParams }) {
  const { token = "" } = await queryOf(searchParams);
  const t = await getTranslations("signIn.invitation");
  const invitation = await findInvitation(getRuntime(), token);
  if (!invitation) {
    return (
      <SignInLayout title={t("spent")} description={t("spentText")}>
        <ButtonLink href="/" className="justify-self-center">
          {t("home")}
        </ButtonLink>
      </SignInLayout>
    );
  }
  const { account, createdBy, role } = invitation;
  return (
    <SignInLayout
      title={t("title", { account: account.name })}
      description={t("text", { by: createdBy, role })}
    >
      <InvitationForm token={token} signedInAs={(await currentUser())?.email} />
    </SignInLayout>
  );
}
