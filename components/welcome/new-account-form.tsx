"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { useProblem, send } from "@/lib/client/api";
import { api } from "@/lib/contracts/api";
import { pageUrl } from "@/lib/contracts/pages";

export function NewAccountForm() {
  const t = useTranslations("welcome.connect");
  const router = useRouter();
  const create = useMutation({
    mutationFn: ({ name = "" }: Record<string, string>) => send(api.createAccount(), { name }),
    onSuccess: ({ id }) => router.push(pageUrl("keys", id)),
  });
  const { message } = useProblem(create.error);
  return (
    <Form onSubmit={(fields) => create.mutate(fields)} className="grid gap-4">
      <Field label={t("name")} error={message}>
        <Input name="name" placeholder={t("example")} autoComplete="organization" required />
      </Field>
      <Button type="submit" variant="primary" pending={create.isPending || create.isSuccess}>
        {t("submit")}
      </Button>
    </Form>
  );
}
