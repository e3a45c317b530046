"use client";

import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { api, useProblem } from "@/lib/client/api";

export function NewAccountForm() {
  const t = useTranslations("welcome.connect");
  const router = useRouter();
  const create = useMutation({
    mutationFn: (fields: object) => api<{ id: string }>("POST", "/api/accounts", fields),
    onSuccess: ({ id }) => router.push(`/dashboard/keys?account=${id}`),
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
