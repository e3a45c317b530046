"use client";

import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { Button } from "./button";

const SHOWN_MS = 2_000;

export function CopyButton({ text, label }: { text: string; label?: string }) {
  const t = useTranslations("common");
  const [outcome, setOutcome] = useState<"copied" | "copyFailed">();

  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    // Unlike `navigator.clipboard`, this also works over plain HTTP on a private network.
    const { default: copyText } = await import("copy-to-clipboard");
    setOutcome((await copyText(text)) ? "copied" : "copyFailed");
  }

  return (
    <Button size="sm" onClick={() => void copy()}>
      {outcome === "copied" ? <Check className="text-ok" /> : <Copy className="text-muted" />}
      <span aria-live="polite">{outcome ? t(outcome) : (label ?? t("copy"))}</span>
    </Button>
  );
}
