import type { UseMutationResult } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { useMayChange } from "@/components/change/may-change";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Form } from "@/components/ui/form";
import { useProblem } from "@/lib/client/api";

interface Props extends Pick<ComponentProps<typeof Form>, "onSubmit" | "children"> {
  title: string;
  description: string;
  submitLabel?: string;
  savedLabel?: string;
  saving: Pick<UseMutationResult, "error" | "isPending" | "isSuccess" | "reset">;
}

/** A card that is saved on its own, and says so until it is edited again. */
export function SettingsForm({ title, description, saving, onSubmit, children, ...labels }: Props) {
  const t = useTranslations("common");
  const { general } = useProblem(saving.error);
  const mayChange = useMayChange();
  const footer = mayChange && (
    <>
      <p role="status" className="flex min-w-0 flex-1 items-center gap-1.5">
        {general && <span className="text-danger">{general}</span>}
        {saving.isSuccess && (
          <>
            <Check className="text-ok size-4 shrink-0" />
            {labels.savedLabel ?? t("saved")}
          </>
        )}
      </p>
      <Button type="submit" pending={saving.isPending}>
        {labels.submitLabel ?? t("save")}
      </Button>
    </>
  );
  return (
    <Form
      aria-label={title}
      onSubmit={onSubmit}
      onChange={() => saving.isSuccess && saving.reset()}
      className="min-w-0"
    >
      <Card title={title} description={description} footer={footer}>
        <fieldset disabled={!mayChange} className="min-w-0">
          {children}
        </fieldset>
      </Card>
    </Form>
  );
}
