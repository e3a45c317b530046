"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { useProblem, send } from "@/lib/client/api";
import { useSingleMutation } from "@/lib/client/use-single-mutation";
import { api } from "@/lib/contracts/api";
import { pageUrl } from "@/lib/contracts/pages";
import { parseName } from "@/lib/core/input/names";

/** Someone who goes back to this form and sends the same name again means the same account. */
async function findOrCreate(name: string) {
  const typed = parseName(name, Infinity);
  const { accounts } = await send(api.listAccounts());
  const made = accounts.find(
    (it) => it.role === "owner" && !it.isDemo && "name" in typed && it.name === typed.name,
  );
  return made ?? send(api.createAccount(), { name });
}

export function NewAccountForm() {
  const t = useTranslations("welcome.connect");
  const router = useRouter();
  const create = useSingleMutation({
    mutationFn: ({ name = "" }: Record<string, string>) => findOrCreate(name),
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
