"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { useProblem } from "@/lib/client/api";
import { endSession } from "@/lib/client/sign-in";

/** Signs out and stays on the link that was opened. */
export function SwitchLoginButton({ variant }: { variant?: "primary" }) {
  const t = useTranslations("signIn");
  const leave = useMutation({ mutationFn: endSession, onSuccess: () => location.reload() });
  const { message } = useProblem(leave.error);
  return (
    <>
      {message && <Banner tone="danger">{message}</Banner>}
      <Button
        variant={variant}
        pending={leave.isPending || leave.isSuccess}
        onClick={() => leave.mutate()}
      >
        {t("switch")}
      </Button>
    </>
  );
}
