"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Field, Input } from "@/components/ui/field";
import { useProblem, send } from "@/lib/client/api";
import { useSingleMutation } from "@/lib/client/use-single-mutation";
import { api } from "@/lib/contracts/api";
import type { Account } from "@/lib/core/account";
import { SettingsForm } from "./settings-form";

export function NameForm({ account }: { account: Account }) {
  const t = useTranslations("settings.account");
  const router = useRouter();
  const [typed, setTyped] = useState<string>();
  const rename = useSingleMutation({
    async mutationFn() {
      // Sending a name that was not edited would undo a colleague's change to it.
      if (typed !== undefined) await send(api.renameAccount(account), { name: typed });
      setTyped(undefined);
    },
    onSuccess: () => router.refresh(),
  });
  const problem = useProblem(rename.error);
  return (
    <SettingsForm
      title={t("title")}
      description={t("text")}
      saving={rename}
      onSubmit={() => rename.mutate()}
    >
      <Field label={t("name")} error={problem.at("name")} className="max-w-sm">
        <Input
          name="name"
          defaultValue={account.name}
          onChange={({ target }) => setTyped(target.value)}
          autoComplete="off"
          required
        />
      </Field>
    </SettingsForm>
  );
}
