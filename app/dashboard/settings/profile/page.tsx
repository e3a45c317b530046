import { DeleteUserCard } from "@/components/recovery/delete-user-card";
import { EmailCard } from "@/components/recovery/email-card";
import { CompanyCard } from "@/components/settings/company-card";
import { DisplayCard } from "@/components/settings/display-card";
import { SessionsCard } from "@/components/settings/sessions-card";
import { PasswordForm } from "@/components/settings/password-form";
import { Columns } from "@/components/ui/columns";
import { answered, Prefetched } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import { personalPage, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { obstacleToDeleting } from "@/lib/services/sign-in/delete-user";
import { linkedLabel } from "@/lib/services/sign-in/identities";
import { listSessions } from "@/lib/services/sign-in/sessions";
import { OwnMail } from "./own-mail";
import { ProfileLayout } from "./profile-layout";

export const generateMetadata = pageTitle(({ common }) => common.nav.profile);

export default async function Profile({ searchParams }: { searchParams: SearchParams }) {
  const { runtime, user, context } = await personalPage("profile", searchParams);
  return (
    <ProfileLayout
      email={user.email}
      context={context}
      messages={["settings", "sessions", "company", "recovery"]}
    >
      <Columns
        aside={
          <>
            <DisplayCard />
            {runtime.config.oidc && (
              <CompanyCard
                linked={await linkedLabel(runtime, user)}
                hasPassword={user.hasPassword}
              />
            )}
            <DeleteUserCard
              obstacle={await obstacleToDeleting(runtime, user.id)}
              email={user.email}
              hasPassword={user.hasPassword}
            />
          </>
        }
      >
        <OwnMail />
        <EmailCard email={user.email} hasPassword={user.hasPassword} />
        <PasswordForm email={user.email} hasPassword={user.hasPassword} />
        <Prefetched answers={[answered(api.listSessions(), await listSessions(runtime, user))]}>
          <SessionsCard />
        </Prefetched>
      </Columns>
    </ProfileLayout>
  );
}
