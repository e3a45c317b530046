import { useTranslations } from "next-intl";
import { Banner } from "@/components/ui/banner";
import { Field, Input } from "@/components/ui/field";
import { PasswordInput } from "@/components/ui/password-input";
import { useRecheck } from "@/components/usage/use-recheck";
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

interface KeyFieldProps {
  accountId: string;
  problem: WordedProblem;
  isDemo: boolean;
}

export function KeyField({ accountId, problem, isDemo }: KeyFieldProps) {
  const t = useTranslations("keys.fields");
  const recheck = useRecheck(accountId);
  if (isDemo) return <Banner>{problem.at("providerKey") ?? t("demo")}</Banner>;
  return (
    <>
      <Field label={t("key")} hint={t("keyHint")} error={problem.at("providerKey")}>
        <PasswordInput name="providerKey" placeholder="dawa_live_…" autoComplete="off" required />
      </Field>
      {problem.code === "key_other_account" && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[0.8125rem]">
          {recheck.button}
          <p role="status">{recheck.problem ?? (recheck.isDone && t("checked"))}</p>
        </div>
      )}
      <Banner tone="neutral">{t("devices")}</Banner>
    </>
  );
}

export function SitesField({ problem, sites }: { problem: WordedProblem; sites?: string }) {
  const t = useTranslations("keys.tokens");
  return (
    <Field label={t("origins")} hint={t("originsHint")} error={problem.at("origins")}>
      <Input
        name="origins"
        defaultValue={sites}
        inputMode="url"
        placeholder="shop.example, www.shop.example"
        autoComplete="off"
        required
      />
    </Field>
  );
}
