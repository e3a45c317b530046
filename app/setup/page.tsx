import { getTranslations } from "next-intl/server";
import { redirect } from "next/navigation";
import { SignInLayout } from "@/components/sign-in/sign-in-layout";
import { SetupForm } from "@/components/sign-in/setup-form";
import { queryOf, type SearchParams } from "@/lib/http/page";
import { pageTitle } from "@/lib/i18n/page-title";
import { getRuntime } from "@/lib/runtime/current";
import { isSetUp } from "@/lib/services/sign-in/setup-link";

export const generateMetadata = pageTitle(({ signIn }) => signIn.setup.title);

export default async function Setup({ searchParams }: { searchParams: SearchParams }) {
  const { token = "" } = await queryOf(searchParams);
  if (await isSetUp(getRuntime())) redirect("/");
  const t = await getTranslations("signIn.setup");
  return (
    <SignInLayout title={t("title")} description={t("text")}>
      <SetupForm token={token} />
    </SignInLayout>
  );
}
