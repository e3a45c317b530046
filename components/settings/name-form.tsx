"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { Field, Input } from "@/components/ui/field";
import { useProblem, send } from "@/lib/client/api";
import { api } from "@/lib/contracts/api";
import type { Account } from "@/lib/core/account";
import { SettingsForm } from "./settings-form";

export function NameForm({ account }: { account: Account }) {
  const t = useTranslations("settings.account");
  const router = useRouter();
  const rename = useMutation({
    mutationFn: ({ name = "" }: Record<string, string>) =>
      send(api.renameAccount(account), { name }),
    onSuccess: () => router.refresh(),
  });
  const problem = useProblem(rename.error);
  return (
    <SettingsForm
      title={t("title")}
      description={t("text")}
      saving={rename}
      onSubmit={(fields) => rename.mutate(fields)}
    >
      <Field label={t("name")} error={problem.at("name")} className="max-w-sm">
        <Input name="name" defaultValue={account.name} autoComplete="off" required />
      </Field>
    </SettingsForm>
  );
}
