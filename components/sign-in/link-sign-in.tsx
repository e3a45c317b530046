"use client";

import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { Banner } from "@/components/ui/banner";
import { ButtonLink } from "@/components/ui/button";
import { useProblem } from "@/lib/client/api";
import { signIn } from "@/lib/client/sign-in";

/** Script spends the link, so that a preview or a scanner that only fetches it does not. */
export function LinkSignIn({ token, signedIn }: { token: string; signedIn: boolean }) {
  const t = useTranslations("signIn.link");
  const { data: refusal, error } = useQuery({
    queryKey: ["sign-in link", token],
    staleTime: Infinity,
    async queryFn() {
      const refusal = await signIn("link", { token });
      if (refusal && !signedIn) return refusal;
      location.replace("/");
      return null;
    },
  });
  const { message } = useProblem(error);
  if (!refusal && !message)
    return (
      <p role="status" className="text-muted text-center">
        {t("waiting")}
      </p>
    );
  return (
    <>
      <Banner tone="warn">{message ?? t("spent")}</Banner>
      <ButtonLink href="/login">{t("usePassword")}</ButtonLink>
    </>
  );
}
