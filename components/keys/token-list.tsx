import { useTranslations } from "next-intl";
import { ChangeButton, QUIET, RemoveButton } from "@/components/change/change-button";
import { Checkbox } from "@/components/ui/checkbox";
import { api, type Ids } from "@/lib/contracts/api";
import type { IntegrationView } from "@/lib/contracts/schemas/keys";
import { useFormat } from "@/lib/i18n/use-format";
import { IssueTokenButton } from "./issue-token-button";
import type { NewToken } from "./token-dialog";

interface Props {
  ids: Ids<"issueToken">;
  tokens: IntegrationView["tokens"];
  proposedLimit: number | null;
  onToken: (token: NewToken) => void;
}

export function TokenList({ ids, tokens, proposedLimit, onToken }: Props) {
  const t = useTranslations("keys.tokens");
  const format = useFormat();
  return (
    <div className="border-t pt-3">
      <div className="flex items-center justify-between gap-2">
        <h3 className="font-medium">{t("title")}</h3>
        <IssueTokenButton {...{ ids, proposedLimit, onToken }} />
      </div>
      {tokens.length === 0 && <p className="text-muted mt-2">{t("none")}</p>}
      <ul className="mt-1">
        {tokens.map(({ id, lastFour, createdAt, endsAt, origins }) => (
          <li key={id} className="flex items-center gap-2 py-1 text-[0.8125rem]">
            <div className="flex min-w-0 grow flex-wrap items-baseline gap-x-2">
              <code>forbrug_…{lastFour}</code>
              {origins && (
                <span className="wrap-anywhere">
                  {t("forSites", { sites: origins.join(", ") })}
                </span>
              )}
              <span className="text-muted">
                {endsAt
                  ? t("ends", { time: format.dateTime(Date.parse(endsAt)) })
                  : t("issued", { date: format.date(Date.parse(createdAt)) })}
              </span>
            </div>
            <span className="-mr-2.5 flex">
              {!endsAt && (
                <ChangeButton
                  request={api.rotateToken({ ...ids, tokenId: id })}
                  look={QUIET}
                  label={t("rotate")}
                  title={t("rotateTitle", { lastFour })}
                  toBody={({ overlap }) => ({ overlap: Boolean(overlap) })}
                  onDone={({ token }) => onToken({ token, forBrowser: origins !== null })}
                >
                  {() => (
                    <Checkbox
                      name="overlap"
                      defaultChecked
                      label={t("overlap")}
                      hint={t("overlapHint")}
                    />
                  )}
                </ChangeButton>
              )}
              <RemoveButton
                request={api.revokeToken({ ...ids, tokenId: id })}
                label={t("revoke")}
                title={t("revokeTitle", { lastFour })}
                description={t("revokeAbout")}
              />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
