import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { DialogActions } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import type { WordedProblem } from "@/lib/client/api";
import { useChange, type ChangeOptions } from "@/lib/client/use-change";
import type { ApiRequest, RouteName, Body } from "@/lib/contracts/api";
import { useMayChange } from "./may-change";

/** Turns the fields into the request's body. Nothing is sent if it returns nothing. */
type ToBody<Name extends RouteName> = (fields: Record<string, string>) => Body<Name> | undefined;

/** What to ask before a change that may do harm. */
export interface Question {
  title: string;
  description: ReactNode;
  confirmLabel: string;
}

/** `toBody` may be left out only if the route accepts an empty body. */
export type RequestProps<Name extends RouteName> = { request: ApiRequest<Name> } & NoInfer<
  ChangeOptions<Name> & {
    toBody?: ToBody<Name>;
    questionFor?: (body: Body<Name>) => Question | undefined;
  } & (Record<string, never> extends Body<Name> ? unknown : { toBody: unknown })
>;

export interface FormProps {
  submitLabel: string;
  danger?: boolean;
  onCancel?: () => void;
  children?: (problem: WordedProblem) => ReactNode;
}

/** A form that sends one change, and shows a refusal beside the field at fault. */
export function ChangeForm<Name extends RouteName>(props: RequestProps<Name> & FormProps) {
  const { submitLabel, danger, request, toBody, questionFor, onCancel, children } = props;
  const t = useTranslations("common");
  const { mutate, isPending, problem } = useChange<Name>(request, props);
  const [asked, setAsked] = useState<{ question: Question; body: Body<Name> }>();
  const general = children ? problem.general : problem.message;

  if (!useMayChange()) return <p className="text-muted">{t("viewerOnly")}</p>;

  function submit(fields: Record<string, string>) {
    const body = toBody ? toBody(fields) : ({} as Body<Name>);
    if (!body) return;
    const question = questionFor?.(body);
    if (question) setAsked({ question, body });
    else mutate(body);
  }

  return (
    <Form onSubmit={submit}>
      <div className="grid grid-cols-1 gap-4">
        {children?.(problem)}
        {general && <Banner tone="danger">{general}</Banner>}
      </div>
      <DialogActions>
        {onCancel && (
          <Button once onClick={onCancel}>
            {t("cancel")}
          </Button>
        )}
        <Button type="submit" variant={danger ? "danger" : "primary"} pending={isPending}>
          {submitLabel}
        </Button>
      </DialogActions>
      {asked && (
        <ConfirmDialog
          open
          danger
          {...asked.question}
          onOpenChange={() => setAsked(undefined)}
          onConfirm={() => {
            setAsked(undefined);
            mutate(asked.body);
          }}
        />
      )}
    </Form>
  );
}
