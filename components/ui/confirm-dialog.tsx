import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Banner } from "./banner";
import { Button } from "./button";
import { Dialog, DialogActions, type DialogProps } from "./dialog";

interface Props extends DialogProps {
  confirmLabel: ReactNode;
  /** The dialog stays open until the caller closes it, so that it can show a failure. */
  onConfirm: () => void;
  danger?: boolean;
  pending?: boolean;
  error?: ReactNode;
}

export function ConfirmDialog(props: Props) {
  const { confirmLabel, onConfirm, danger, pending, error, children, ...dialog } = props;
  const t = useTranslations("common");
  return (
    <Dialog {...dialog}>
      {children}
      {error && (
        <Banner tone="danger" className="mt-4">
          {error}
        </Banner>
      )}
      <DialogActions>
        <Button once onClick={() => dialog.onOpenChange(false)}>
          {t("cancel")}
        </Button>
        <Button once variant={danger ? "danger" : "primary"} pending={pending} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
