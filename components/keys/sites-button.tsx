import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChangeButton, QUIET } from "@/components/change/change-button";
import { api, type Ids } from "@/lib/contracts/api";
import { SitesField } from "./fields";

interface Props {
  ids: Ids<"setSites">;
  lastFour: string;
  sites: string;
}

export function SitesButton({ ids, lastFour, sites }: Props) {
  const t = useTranslations("keys");
  const [opened, setOpened] = useState(sites);
  return (
    <ChangeButton
      request={api.setSites(ids)}
      look={QUIET}
      label={t("tokens.editSites")}
      title={t("tokens.sitesTitle", { lastFour })}
      description={t("tokens.sitesAbout")}
      submitLabel={t("options.save")}
      onOpen={() => setOpened(sites)}
      toBody={({ origins = "" }) => (origins === opened ? {} : { origins: [origins] })}
    >
      {(problem) => <SitesField problem={problem} sites={opened} />}
    </ChangeButton>
  );
}
