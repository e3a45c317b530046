import { useTranslations } from "next-intl";
import { Button } from "./button";
import { CodeBlock } from "./code-block";
import { Dialog, DialogActions, type DialogProps } from "./dialog";

interface Props extends Pick<DialogProps, "title" | "description" | "children"> {
  secret: string;
  onClose: () => void;
}

/** Shows something that cannot be shown again. */
export function SecretDialog({ secret, onClose, children, ...heading }: Props) {
  const t = useTranslations("common");
  return (
    <Dialog open wide onOpenChange={onClose} {...heading}>
      <div className="space-y-5">
        <CodeBlock code={secret} />
        {children}
      </div>
      <DialogActions>
        <Button once variant="primary" onClick={onClose}>
          {t("done")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
