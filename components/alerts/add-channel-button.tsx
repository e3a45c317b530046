import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChangeButton } from "@/components/change/change-button";
import { EmailField } from "@/components/sign-in/email-field";
import { Banner } from "@/components/ui/banner";
import { Field, Input } from "@/components/ui/field";
import { SecretDialog } from "@/components/ui/secret-dialog";
import { Segmented } from "@/components/ui/segmented";
import { api, type Answer } from "@/lib/contracts/api";

const TYPES = ["email", "slack", "webhook"] as const;

export function AddChannelButton({ accountId, canMail }: { accountId: string; canMail: boolean }) {
  const t = useTranslations("alerts.channels");
  const firstType = canMail ? "email" : "slack";
  const [type, setType] = useState<(typeof TYPES)[number]>(firstType);
  const [added, setAdded] = useState<Answer<"addChannel">>();
  const options = TYPES.map((value) => ({ value, label: t(`types.${value}`) }));
  return (
    <>
      <ChangeButton
        request={api.addChannel({ id: accountId })}
        toBody={({ email = "", url = "", name }) =>
          type === "email" ? { type, email } : { type, url, name }
        }
        onOpen={() => setType(firstType)}
        onDone={setAdded}
        label={t("add")}
        title={t("addTitle")}
      >
        {(problem) => (
          <>
            <Segmented label={t("type")} options={options} value={type} onChange={setType} />
            {type === "email" ? (
              <EmailField error={problem.at("email")} autoComplete="email" />
            ) : (
              <Field label={t("url")} hint={t(`about.${type}`)} error={problem.at("url")}>
                <Input
                  name="url"
                  inputMode="url"
                  placeholder="https://"
                  autoComplete="off"
                  required
                />
              </Field>
            )}
            {type !== "email" && (
              <Field label={t("name")} hint={t("nameHint")} error={problem.at("name")}>
                <Input name="name" autoComplete="off" />
              </Field>
            )}
            {type === "email" && !canMail && <Banner tone="warn">{t("needsSmtp")}</Banner>}
          </>
        )}
      </ChangeButton>
      {added?.secret && (
        <SecretDialog
          title={t("secret")}
          description={t("secretAbout")}
          secret={added.secret}
          onClose={() => setAdded(undefined)}
        />
      )}
    </>
  );
}
