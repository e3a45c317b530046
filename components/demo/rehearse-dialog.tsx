import { useTranslations } from "next-intl";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog, type DialogProps } from "@/components/ui/dialog";
import type { DemoView } from "@/lib/contracts/schemas/account";
import { SCENARIOS } from "@/lib/core/demo-scenarios";

interface Props extends Pick<DialogProps, "open" | "onOpenChange"> {
  demo: DemoView;
  gatewayUrl: string;
}

export default function RehearseDialog({
  demo: { scenario, token },
  gatewayUrl,
  ...dialog
}: Props) {
  const t = useTranslations("demo.rehearse");
  const { refusal, down } = SCENARIOS[scenario];
  const lines = [
    ["baseUrl", gatewayUrl],
    ["token", token],
    ["curl", `curl -i -H "X-Api-Key: ${token}" "${gatewayUrl}/adresser?q=vestergade&per_side=1"`],
  ] as const;

  return (
    <Dialog {...dialog} wide title={t("title")} description={t("description")}>
      <dl className="space-y-1.5">
        {lines.map(([name, code]) => (
          <div key={name} className="space-y-1.5 pb-2">
            <dt className="font-medium">{t(name)}</dt>
            <dd>
              <CodeBlock code={code} />
            </dd>
          </div>
        ))}
      </dl>
      <p className="mt-2">
        {refusal
          ? t.rich(refusal.startsWith("rate_limit_per_") ? "wait" : "stop", {
              refusal,
              code: (text) => <code className="text-[0.8125rem]">{text}</code>,
            })
          : t(down ? "down" : "served")}
      </p>
    </Dialog>
  );
}
