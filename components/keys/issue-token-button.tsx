import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChangeButton } from "@/components/change/change-button";
import { Field, Input } from "@/components/ui/field";
import { RadioCards } from "@/components/ui/radio-cards";
import type { NewToken } from "./token-dialog";

export function IssueTokenButton({
  url,
  onToken,
}: {
  url: string;
  onToken: (token: NewToken) => void;
}) {
  const t = useTranslations("keys.tokens");
  const [kind, setKind] = useState<"server" | "browser">("server");
  const options = (["server", "browser"] as const).map((value) => ({
    value,
    label: t(`kinds.${value}`),
    description: t(`kindsAbout.${value}`),
  }));
  return (
    <ChangeButton<NewToken>
      method="POST"
      url={url}
      label={t("issue")}
      title={t("issue")}
      description={t("issueAbout")}
      toBody={({ origins = "" }) => (kind === "browser" ? { origins: [origins] } : {})}
      onDone={({ token }) => onToken({ token, forBrowser: kind === "browser" })}
    >
      {(problem) => (
        <>
          <RadioCards label={t("kind")} options={options} value={kind} onChange={setKind} />
          {kind === "browser" && (
            <Field label={t("origins")} hint={t("originsHint")} error={problem.at("origins")}>
              <Input
                name="origins"
                inputMode="url"
                placeholder="shop.example, www.shop.example"
                autoComplete="off"
                required
              />
            </Field>
          )}
        </>
      )}
    </ChangeButton>
  );
}
