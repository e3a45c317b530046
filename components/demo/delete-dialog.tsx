import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import type { DialogProps } from "@/components/ui/dialog";
import { useProblem, send } from "@/lib/client/api";
import { LEAVING } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";

type Props = Pick<DialogProps, "open" | "onOpenChange"> & { accountId: string };

export default function DeleteDialog({ accountId, ...dialog }: Props) {
  const t = useTranslations("demo.delete");
  const deletion = useMutation({
    mutationKey: LEAVING,
    mutationFn: () => send(api.deleteDemo({ id: accountId })),
    // A whole new page, so that no query goes on asking about the account.
    onSuccess: () => location.replace(location.pathname),
  });
  return (
    <ConfirmDialog
      {...dialog}
      danger
      title={t("title")}
      description={t("description")}
      confirmLabel={t("action")}
      pending={deletion.isPending || deletion.isSuccess}
      error={useProblem(deletion.error).message}
      onConfirm={() => deletion.mutate()}
    />
  );
}
