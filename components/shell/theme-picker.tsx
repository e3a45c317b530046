"use client";

import { useTranslations } from "next-intl";
import { useSyncExternalStore } from "react";
import { Segmented } from "@/components/ui/segmented";
import { remember, THEME_COOKIE, themeOf, THEMES, type Theme } from "@/lib/client/preferences";

// The theme lives on <html>, where the stylesheet reads it and every picker can watch it.
function watchTheme(onChange: () => void) {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  return () => observer.disconnect();
}

function setTheme(theme: Theme) {
  document.documentElement.dataset.theme = theme;
  remember(THEME_COOKIE, theme);
}

export function ThemePicker() {
  const t = useTranslations("common.theme");
  const theme = useSyncExternalStore(
    watchTheme,
    () => document.documentElement.dataset.theme,
    () => undefined,
  );
  const options = THEMES.map((value) => ({ value, label: t(value) }));
  return (
    <Segmented label={t("label")} options={options} value={themeOf(theme)} onChange={setTheme} />
  );
}
