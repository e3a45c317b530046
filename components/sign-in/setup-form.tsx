"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Field, Input } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { PasswordInput } from "@/components/ui/password-input";
import { ApiError, useProblem, send } from "@/lib/client/api";
import { enter } from "@/lib/client/sign-in";
import { useSingleMutation } from "@/lib/client/use-single-mutation";
import { api } from "@/lib/contracts/api";
import { MIN_PASSWORD_LENGTH } from "@/lib/core/input/credentials";
import { EmailField } from "./email-field";

export function SetupForm({ token }: { token: string }) {
  const t = useTranslations("signIn");
  const [asksForToken, setAsksForToken] = useState(token === "");
  const claim = useSingleMutation({
    mutationFn: ({ setupToken = token, email = "", password = "" }: Record<string, string>) =>
      send(api.claimSetup(), { setupToken, email, password }),
    onSuccess: () => enter("/welcome"),
    onError(error) {
      if (error instanceof ApiError && error.field === "setupToken") setAsksForToken(true);
    },
  });
  const problem = useProblem(claim.error);

  return (
    <Card>
      <Form onSubmit={(fields) => claim.mutate(fields)} className="grid gap-4">
        {asksForToken && (
          <Field
            label={t("setup.token")}
            hint={t("setup.tokenHint")}
            error={problem.at("setupToken")}
          >
            <Input name="setupToken" defaultValue={token} autoComplete="off" required />
          </Field>
        )}
        <EmailField error={problem.at("email")} />
        <Field
          label={t("password")}
          hint={t("setup.passwordHint", { least: MIN_PASSWORD_LENGTH })}
          error={problem.at("password")}
        >
          <PasswordInput name="password" autoComplete="new-password" required />
        </Field>
        {problem.general && <Banner tone="danger">{problem.general}</Banner>}
        <Button type="submit" variant="primary" pending={claim.isPending || claim.isSuccess}>
          {t("setup.submit")}
        </Button>
      </Form>
    </Card>
  );
}
