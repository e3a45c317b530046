import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";

/** The head of a long list, and a button for the rest. */
export function useShortList<Item>(all: Item[], length: number) {
  const t = useTranslations("common");
  const [open, setOpen] = useState(false);
  return {
    items: open ? all : all.slice(0, length),
    toggle: all.length > length && (
      <Button
        size="sm"
        variant="ghost"
        className="mt-1 -mb-2"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {open ? t("showFewer") : t("showAll", { count: all.length })}
      </Button>
    ),
  };
}
