"use client";

import { ChevronDown, Terminal, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { lazy, Suspense, useState } from "react";
import { Button } from "@/components/ui/button";
import { useLiveQuery } from "@/lib/client/use-live-query";
import { api } from "@/lib/contracts/api";

// The bar is on every page of a demo, and its dialogs are seldom opened.
const ScenarioDialog = lazy(() => import("./scenario-dialog"));
const RehearseDialog = lazy(() => import("./rehearse-dialog"));
const DeleteDialog = lazy(() => import("./delete-dialog"));

/** Asking keeps the live traffic going, and a hidden tab stops asking. */
const WATCH_EVERY_MS = 20_000;

type DialogName = "scenario" | "rehearse" | "delete";

export function DemoControls({ accountId, gatewayUrl }: { accountId: string; gatewayUrl: string }) {
  const t = useTranslations("demo");
  const { data: demo } = useLiveQuery(api.watchDemo({ id: accountId }), WATCH_EVERY_MS);
  const [shown, setShown] = useState<DialogName>();
  if (!demo) return null;

  const dialog = { open: true, onOpenChange: () => setShown(undefined) };

  return (
    <div className="flex min-w-0 items-center sm:gap-1">
      <Button
        size="sm"
        className="min-w-0 shrink!"
        aria-haspopup="dialog"
        onClick={() => setShown("scenario")}
      >
        <span className="text-muted font-normal max-sm:sr-only">{t("scenario")}</span>{" "}
        <span className="text-left">{t(`scenarios.${demo.scenario}.name`)}</span>
        <ChevronDown className="text-muted" />
      </Button>
      <Button size="sm" variant="ghost" onClick={() => setShown("rehearse")}>
        <Terminal />
        <span className="max-md:sr-only">{t("rehearse.title")}</span>
      </Button>
      <Button
        size="icon"
        variant="ghost"
        aria-label={t("delete.action")}
        title={t("delete.action")}
        onClick={() => setShown("delete")}
      >
        <Trash2 />
      </Button>

      <Suspense>
        {shown === "scenario" && (
          <ScenarioDialog {...dialog} accountId={accountId} current={demo.scenario} />
        )}
        {shown === "rehearse" && <RehearseDialog {...dialog} demo={demo} gatewayUrl={gatewayUrl} />}
        {shown === "delete" && <DeleteDialog {...dialog} accountId={accountId} />}
      </Suspense>
    </div>
  );
}
