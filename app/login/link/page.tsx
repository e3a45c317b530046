import { getTranslations } from "next-intl/server";
import { SignInLayout } from "@/components/sign-in/sign-in-layout";
import { LinkSignIn } from "@/components/sign-in/link-sign-in";
import { currentUser, queryOf, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";

export const generateMetadata = pageTitle(({ signIn }) => signIn.title);

export default async function LinkLogin({ searchParams }: { searchParams: SearchParams }) {
  const { token = "" } = await queryOf(searchParams);
  const t = await getTranslations("signIn");
  return (
    <SignInLayout title={t("title")}>
      <LinkSignIn token={token} signedIn={(await currentUser()) !== null} />
    </SignInLayout>
  );
}
