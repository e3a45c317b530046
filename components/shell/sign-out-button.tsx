"use client";

import { useMutation } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import { MENU_ITEM } from "@/components/ui/menu";
import { useProblem } from "@/lib/client/api";
import { signOut } from "@/lib/client/sign-in";
import { LEAVING } from "@/lib/client/use-live-query";

export function SignOutButton() {
  const t = useTranslations("common.nav");
  const leave = useMutation({ mutationKey: LEAVING, mutationFn: signOut });
  const { message } = useProblem(leave.error);
  return (
    <div>
      <button type="button" onClick={() => leave.mutate()} className={MENU_ITEM}>
        <LogOut />
        {t("signOut")}
      </button>
      {message && (
        <p role="alert" className="text-danger px-2.5 pb-1">
          {message}
        </p>
      )}
    </div>
  );
}
