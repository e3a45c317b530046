import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChangeButton } from "@/components/change/change-button";
import { Field, Input } from "@/components/ui/field";
import { RadioCards } from "@/components/ui/radio-cards";
import { api, type Ids } from "@/lib/contracts/api";
import type { CountedIntegration } from "@/lib/contracts/schemas/keys";
import { SitesField } from "./fields";
import type { NewToken } from "./token-dialog";
import { useLimitField } from "./use-limit-field";
import { useRefusalQuestion } from "./use-refusal-question";

interface Props {
  ids: Ids<"issueToken">;
  integration: CountedIntegration;
  /** The monthly limit that goes with a browser token, if one is called for. */
  proposedLimit: number | null;
  onToken: (token: NewToken) => void;
}

export function IssueTokenButton({ ids, integration, proposedLimit, onToken }: Props) {
  const t = useTranslations("keys.tokens");
  const [kind, setKind] = useState<"server" | "browser">("server");
  const limit = useLimitField(proposedLimit);
  const questionFor = useRefusalQuestion(integration);
  const options = (["server", "browser"] as const).map((value) => ({
    value,
    label: t(`kinds.${value}`),
    description: t(`kindsAbout.${value}`),
  }));

  function start() {
    setKind("server");
    limit.reset();
  }

  function toBody({ origins = "" }: Record<string, string>) {
    if (kind === "server") return {};
    const monthlyLimit = proposedLimit === null ? null : limit.submit();
    if (monthlyLimit === undefined) return;
    return { origins: [origins], monthlyLimit: monthlyLimit ?? undefined };
  }

  return (
    <ChangeButton
      request={api.issueToken(ids)}
      label={t("issue")}
      title={t("issue")}
      description={t("issueAbout")}
      onOpen={start}
      toBody={toBody}
      questionFor={questionFor}
      onDone={({ token }) => onToken({ token, forBrowser: kind === "browser" })}
    >
      {(problem) => (
        <>
          <RadioCards label={t("kind")} options={options} value={kind} onChange={setKind} />
          {kind === "browser" && <SitesField problem={problem} />}
          {kind === "browser" && proposedLimit !== null && (
            <Field {...limit.field} hint={t("limitHint")}>
              <Input {...limit.input} />
            </Field>
          )}
        </>
      )}
    </ChangeButton>
  );
}
