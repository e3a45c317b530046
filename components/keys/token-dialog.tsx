import { useTranslations } from "next-intl";
import { SecretDialog } from "@/components/ui/secret-dialog";
import { Snippets } from "./snippets";

export interface NewToken {
  token: string;
}

interface Props {
  issued?: NewToken;
  gatewayUrl: string;
  onClose: () => void;
}

export function TokenDialog({ issued, gatewayUrl, onClose }: Props) {
  const t = useTranslations("keys.issued");
  if (!issued) return null;
  return (
    <SecretDialog
      title={t("title")}
      description={t("about")}
      secret={issued.token}
      onClose={onClose}
    >
      <Snippets gatewayUrl={gatewayUrl} token={issued.token} />
    </SecretDialog>
  );
}
