import { useState, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useHydrated } from "@/lib/client/use-hydrated";
import { ChangeForm, type ChangeFormProps } from "./change-form";
import { useMayChange } from "./may-change";

/** The look of a row's own actions. */
export const QUIET = { size: "sm", variant: "ghost" } as const;

interface Props<Answer> extends Omit<ChangeFormProps<Answer>, "onCancel" | "submitLabel"> {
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
export function ChangeButton<Answer = void>(props: Props<Answer>) {
  const {
    label,
    look = { size: "sm" },
    title,
    description,
    submitLabel = label,
    onOpen,
    ...form
  } = props;
  const [open, setOpen] = useState(false);

  const hydrated = useHydrated();
  if (!useMayChange()) return null;

  function start() {
    onOpen?.();
    setOpen(true);
  }

  function finish(answer: Answer) {
    setOpen(false);
    form.onDone?.(answer);
  }

  return (
    <>
      <Button {...look} aria-haspopup="dialog" disabled={!hydrated} onClick={start}>
        {label}
      </Button>
      <Dialog open={open} onOpenChange={setOpen} title={title} description={description}>
        <ChangeForm
          {...form}
          submitLabel={submitLabel}
          onDone={finish}
          onCancel={() => setOpen(false)}
        />
      </Dialog>
    </>
  );
}

export const RemoveButton = (props: Omit<Props<void>, "method">) => (
  <ChangeButton danger method="DELETE" look={QUIET} {...props} />
);
