"use client";

import { useTranslations } from "next-intl";
import { Menu } from "@/components/ui/menu";
import { LanguagePicker } from "./language-picker";
import { SignOutButton } from "./sign-out-button";
import { ThemePicker } from "./theme-picker";

export function UserMenu({ email }: { email: string }) {
  const t = useTranslations("common.nav");
  const initial = (
    <span
      data-initial={email.charAt(0)}
      className="bg-subtle grid size-7 place-items-center rounded-full border text-xs font-semibold uppercase before:content-[attr(data-initial)]"
    />
  );
  return (
    <div className="-mr-2">
      <Menu label={t("userMenu", { email })} align="right" trigger={initial}>
        <div className="mb-1.5 grid grid-cols-1 gap-2 border-b px-2.5 pt-2 pb-3">
          <p className="mb-1 truncate font-medium">{email}</p>
          <LanguagePicker signedIn />
          <ThemePicker />
        </div>
        <SignOutButton />
      </Menu>
    </div>
  );
}
