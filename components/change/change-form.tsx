import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { DialogActions } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import type { WordedProblem } from "@/lib/client/api";
import { useChange, type ChangeRequest } from "@/lib/client/use-change";
import { useMayChange } from "./may-change";

export interface ChangeFormProps<Answer> extends ChangeRequest<Answer> {
  submitLabel: string;
  danger?: boolean;
  /** Turns the fields into the request's body. Nothing is sent if it returns nothing. */
  toBody?: (fields: Record<string, string>) => object | undefined;
  onCancel?: () => void;
  children?: (problem: WordedProblem) => ReactNode;
}

/** A form that sends one change, and shows a refusal beside the field at fault. */
export function ChangeForm<Answer>(props: ChangeFormProps<Answer>) {
  const { submitLabel, danger, toBody = (fields) => fields, onCancel, children } = props;
  const t = useTranslations("common");
  const { mutate, isPending, problem } = useChange(props);
  const general = children ? problem.general : problem.message;

  if (!useMayChange()) return <p className="text-muted">{t("viewerOnly")}</p>;

  function submit(fields: Record<string, string>) {
    const body = toBody(fields);
    if (body) mutate(body);
  }

  return (
    <Form onSubmit={submit}>
      <div className="grid grid-cols-1 gap-4">
        {children?.(problem)}
        {general && <Banner tone="danger">{general}</Banner>}
      </div>
      <DialogActions>
        {onCancel && <Button onClick={onCancel}>{t("cancel")}</Button>}
        <Button type="submit" variant={danger ? "danger" : "primary"} pending={isPending}>
          {submitLabel}
        </Button>
      </DialogActions>
    </Form>
  );
}
