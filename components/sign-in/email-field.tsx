import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { Field, Input } from "@/components/ui/field";

/** Not `type="email"`, whose browser rules would rewrite or refuse what the server can read. */
export function EmailField({ error, ...input }: ComponentProps<typeof Input> & { error?: string }) {
  const t = useTranslations("common");
  return (
    <Field label={t("email")} error={error}>
      <Input
        name="email"
        inputMode="email"
        autoCapitalize="none"
        spellCheck={false}
        autoComplete="username"
        required
        {...input}
      />
    </Field>
  );
}
