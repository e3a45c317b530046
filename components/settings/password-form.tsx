"use client";

import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { PasswordInput } from "@/components/ui/password-input";
import { useProblem, send } from "@/lib/client/api";
import { useSingleMutation } from "@/lib/client/use-single-mutation";
import { api } from "@/lib/contracts/api";
import { MIN_PASSWORD_LENGTH } from "@/lib/core/input/credentials";
import { SettingsForm } from "./settings-form";

export function PasswordForm({ email }: { email: string }) {
  const t = useTranslations("settings.password");
  const change = useSingleMutation({
    mutationFn: ({ currentPassword = "", password = "" }: Record<string, string>) =>
      send(api.changePassword(), { currentPassword, password }),
  });
  const problem = useProblem(change.error);
  return (
    <SettingsForm
      title={t("title")}
      description={t("text", { email })}
      submitLabel={t("submit")}
      savedLabel={t("changed")}
      saving={change}
      onSubmit={(fields, form) => change.mutate(fields, { onSuccess: () => form.reset() })}
    >
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <div className="grid max-w-sm gap-4">
        <Field label={t("current")} error={problem.at("currentPassword")}>
          <PasswordInput name="currentPassword" autoComplete="current-password" required />
        </Field>
        <Field
          label={t("new")}
          hint={t("hint", { least: MIN_PASSWORD_LENGTH })}
          error={problem.at("password")}
        >
          <PasswordInput name="password" autoComplete="new-password" required />
        </Field>
      </div>
    </SettingsForm>
  );
}
