"use client";

import { useMutation } from "@tanstack/react-query";
import { useLocale, useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { Segmented } from "@/components/ui/segmented";
import { useProblem, send } from "@/lib/client/api";
import { LANGUAGE_COOKIE, remember } from "@/lib/client/preferences";
import { api } from "@/lib/contracts/api";
import type { Language } from "@/lib/core/language";

const OPTIONS = [
  { value: "da", label: <span lang="da">Dansk</span> },
  { value: "en", label: <span lang="en">English</span> },
] as const;

export function LanguagePicker({ signedIn = false }: { signedIn?: boolean }) {
  const t = useTranslations("common");
  const router = useRouter();
  const choose = useMutation({
    async mutationFn(language: Language) {
      if (signedIn) await send(api.setLanguage(), { language });
      remember(LANGUAGE_COOKIE, language);
      router.refresh();
    },
  });
  const { message } = useProblem(choose.error);
  return (
    <div className="grid gap-1.5">
      <Segmented
        label={t("language")}
        options={OPTIONS}
        value={useLocale()}
        onChange={choose.mutate}
      />
      {message && (
        <p role="alert" className="text-danger">
          {message}
        </p>
      )}
    </div>
  );
}
