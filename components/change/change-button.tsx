import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { RouteName, Answer } from "@/lib/contracts/api";
import { ChangeForm, type FormProps, type RequestProps } from "./change-form";
import { useMayChange } from "./may-change";

/** The look of a row's own actions. */
export const QUIET = { size: "sm", variant: "ghost" } as const;

interface ButtonProps extends Omit<FormProps, "onCancel" | "submitLabel"> {
  label: string;
  look?: Pick<ComponentProps<typeof Button>, "variant" | "size">;
  /** Heads the dialog. */
  title: string;
  description?: ReactNode;
  submitLabel?: string;
  /** For fields that keep their state outside the dialog, and should start afresh. */
  onOpen?: () => void;
}

/** A button that asks in a dialog, for fields or only for a yes, and then sends the change. */
export function ChangeButton<Name extends RouteName>(props: RequestProps<Name> & ButtonProps) {
  const { label, look = { size: "sm" }, title, description, submitLabel = label, onOpen } = props;
  const [open, setOpen] = useState(false);

  const hydrated = useHydrated();
  if (!useMayChange()) return null;

  function start() {
    onOpen?.();
    setOpen(true);
  }

  function dismiss() {
    props.canceller?.cancel();
    setOpen(false);
  }

  function finish(answer: Answer<Name>) {
    setOpen(false);
    props.onDone?.(answer);
  }

  return (
    <>
      <Button {...look} once aria-haspopup="dialog" disabled={!hydrated} onClick={start}>
        {label}
      </Button>
      <Dialog open={open} onOpenChange={dismiss} title={title} description={description}>
        <ChangeForm<Name> {...props} submitLabel={submitLabel} onDone={finish} onCancel={dismiss} />
      </Dialog>
    </>
  );
}

export function RemoveButton<Name extends RouteName>(props: RequestProps<Name> & ButtonProps) {
  return <ChangeButton<Name> danger look={QUIET} {...props} />;
}
