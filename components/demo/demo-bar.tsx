import { FlaskConical } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { Prefetched, answered } from "@/lib/client/prefetched";
import { api } from "@/lib/contracts/api";
import type { PageContext } from "@/lib/http/page";
import { ClientMessages } from "@/lib/i18n/client-messages";
import { watchDemo } from "@/lib/services/demo/watch-demo";
import { DemoControls } from "./demo-controls";

interface Props {
  context: PageContext;
  /** The classes that line it up with the page. */
  column: string;
}

/** Labels every page of a demo account. It is low, so the meter stays in view below it. */
export async function DemoBar({ context: { runtime, account }, column }: Props) {
  const t = await getTranslations("demo");
  return (
    <aside aria-label={t("label")} className="bg-accent-soft border-b">
      <div className={`${column} flex items-center justify-between gap-3 py-1.5`}>
        <p className="flex shrink-0 items-center gap-2 text-[0.8125rem]">
          <FlaskConical className="text-accent size-4 max-sm:hidden" />
          <strong className="text-accent font-semibold max-sm:w-min max-sm:text-xs/3.5">
            {t("simulated")}
          </strong>
          <span className="max-lg:hidden">{t("explanation")}</span>
        </p>
        <ClientMessages namespaces={["demo"]}>
          <Prefetched
            answers={[answered(api.watchDemo(account), await watchDemo(runtime, account.id))]}
          >
            <DemoControls accountId={account.id} gatewayUrl={runtime.config.gatewayUrl} />
          </Prefetched>
        </ClientMessages>
      </div>
    </aside>
  );
}
