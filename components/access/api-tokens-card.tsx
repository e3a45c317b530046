import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChangeButton, RemoveButton } from "@/components/change/change-button";
import { useLastUse } from "@/components/keys/use-last-use";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code-block";
import { Field, Input } from "@/components/ui/field";
import { Row, Rows } from "@/components/ui/rows";
import { SecretDialog } from "@/components/ui/secret-dialog";
import { api } from "@/lib/contracts/api";
import type { AccessView } from "@/lib/contracts/schemas/access";
import { useFormat } from "@/lib/i18n/use-format";

interface Props extends Pick<AccessView, "apiTokens"> {
  accountId: string;
  publicUrl: string;
}

export function ApiTokensCard({ accountId, publicUrl, apiTokens }: Props) {
  const t = useTranslations("access.tokens");
  const format = useFormat();
  const lastUse = useLastUse();
  const [issued, setIssued] = useState<{ token: string }>();
  const about = t.rich("about", {
    link: (text) => (
      <a className="link" href={publicUrl + api.getOpenApi().url}>
        {text}
      </a>
    ),
  });
  const issue = (
    <ChangeButton
      request={api.issueApiToken({ id: accountId })}
      toBody={({ name = "" }) => ({ name })}
      onDone={setIssued}
      label={t("issue")}
      title={t("issue")}
    >
      {(problem) => (
        <Field label={t("name")} error={problem.at("name")}>
          <Input name="name" placeholder="Prometheus" autoComplete="off" required />
        </Field>
      )}
    </ChangeButton>
  );
  return (
    <Card title={t("title")} description={about} actions={issue}>
      {apiTokens.length > 0 && (
        <Rows>
          {apiTokens.map(({ id, name, lastFour, createdBy, createdAt, ...use }) => (
            <Row
              key={id}
              title={
                <>
                  {name}
                  <code className="text-muted text-[0.8125rem]">…{lastFour}</code>
                </>
              }
              detail={
                <>
                  {`${createdBy} · ${format.date(Date.parse(createdAt))}`}
                  <span className="block">{lastUse(use)}</span>
                </>
              }
            >
              <RemoveButton
                request={api.revokeApiToken({ id: accountId, tokenId: id })}
                label={t("revoke")}
                title={t("revokeTitle", { name })}
              />
            </Row>
          ))}
        </Rows>
      )}
      {issued && (
        <SecretDialog
          title={t("issued")}
          description={t("issuedAbout")}
          secret={issued.token}
          onClose={() => setIssued(undefined)}
        >
          <CodeBlock
            code={`curl -H "Authorization: Bearer ${issued.token}" ${publicUrl}${api.getStatus({ id: accountId }).url}`}
          />
        </SecretDialog>
      )}
    </Card>
  );
}
