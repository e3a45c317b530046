import { useTranslations } from "next-intl";
import { Banner } from "@/components/ui/banner";
import { Field, Input } from "@/components/ui/field";
import { PasswordInput } from "@/components/ui/password-input";
import type { WordedProblem } from "@/lib/client/api";

export function NameField({ problem, name }: { problem: WordedProblem; name?: string }) {
  const t = useTranslations("keys.fields");
  return (
    <Field label={t("name")} error={problem.at("name")}>
      <Input
        name="name"
        defaultValue={name}
        placeholder={t("example")}
        autoComplete="off"
        required
      />
    </Field>
  );
}

export function KeyField({ problem, isDemo }: { problem: WordedProblem; isDemo: boolean }) {
  const t = useTranslations("keys.fields");
  if (isDemo) return <Banner>{problem.at("providerKey") ?? t("demo")}</Banner>;
  return (
    <>
      <Field label={t("key")} hint={t("keyHint")} error={problem.at("providerKey")}>
        <PasswordInput name="providerKey" placeholder="dawa_live_…" autoComplete="off" required />
      </Field>
      <Banner tone="neutral">{t("devices")}</Banner>
    </>
  );
}
