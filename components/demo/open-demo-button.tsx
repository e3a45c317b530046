"use client";

import { useMutation } from "@tanstack/react-query";
import { FlaskConical, LoaderCircle } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { MENU_ITEM } from "@/components/ui/menu";
import { useProblem, send } from "@/lib/client/api";
import { api } from "@/lib/contracts/api";
import { pageUrl } from "@/lib/contracts/pages";

/** Leads to the user's demo account, which is created the first time. */
export function OpenDemoButton({ inMenu }: { inMenu?: boolean }) {
  const t = useTranslations("common.nav");
  const router = useRouter();
  const opening = useMutation({
    mutationFn: () => send(api.openDemo()),
    onSuccess: ({ id }) => router.push(pageUrl("usage", id)),
  });
  const { message } = useProblem(opening.error);
  const pending = opening.isPending || opening.isSuccess;
  const Trigger = inMenu ? "button" : Button;

  return (
    <>
      <Trigger
        className={inMenu ? MENU_ITEM : undefined}
        aria-disabled={pending || undefined}
        onClick={() => pending || opening.mutate()}
      >
        {pending ? <LoaderCircle className="motion-safe:animate-spin" /> : <FlaskConical />}
        {t("openDemo")}
      </Trigger>
      {message && (
        <p role="alert" className="text-danger px-2.5 py-1.5 text-[0.8125rem]">
          {message}
        </p>
      )}
    </>
  );
}
