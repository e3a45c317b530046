"use client";

import { Check, ChevronsUpDown, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect } from "react";
import { OpenDemoButton } from "@/components/demo/open-demo-button";
import { Badge } from "@/components/ui/badge";
import { Menu, MENU_ITEM } from "@/components/ui/menu";
import { remember } from "@/lib/client/preferences";
import { pageUrl, type Page } from "@/lib/contracts/pages";
import type { Account } from "@/lib/core/account";
import Link from "next/link";

interface Props {
  current: Account;
  accounts: Account[];
  /** The cookie that tells the server which account a link without `?account=` means. */
  cookie: string;
  page: Page;
  mayCreate: boolean;
}

export function AccountSwitcher({ current, accounts, cookie, page, mayCreate }: Props) {
  const t = useTranslations("common.nav");

  // Also on focus, so that a link without an account opens the one that was looked at last.
  useEffect(() => {
    const rememberAccount = () => remember(cookie, current.id);
    rememberAccount();
    window.addEventListener("focus", rememberAccount);
    return () => window.removeEventListener("focus", rememberAccount);
  }, [cookie, current.id]);

  const nameOf = ({ name, isDemo }: Account) => (
    <>
      <span className="truncate">{name}</span> {isDemo && <Badge tone="info">{t("demo")}</Badge>}
    </>
  );

  return (
    <Menu
      label={t("switchAccount", {
        name: current.isDemo ? `${current.name} ${t("demo")}` : current.name,
      })}
      align="left"
      trigger={
        <>
          {nameOf(current)}
          <ChevronsUpDown className="text-muted size-3.5 shrink-0" />
        </>
      }
    >
      <div className="max-h-72 overflow-y-auto not-last:mb-1.5 not-last:border-b not-last:pb-1.5">
        {accounts.map((account) => (
          <Link
            key={account.id}
            href={pageUrl(page, account.id)}
            prefetch={false}
            aria-current={account.id === current.id}
            className={MENU_ITEM}
          >
            {nameOf(account)}
            {account.id === current.id && <Check className="ml-auto" />}
          </Link>
        ))}
      </div>
      {mayCreate && (
        <Link href="/welcome" prefetch={false} className={MENU_ITEM}>
          <Plus />
          {t("addAccount")}
        </Link>
      )}
      {mayCreate && !accounts.some(({ isDemo }) => isDemo) && <OpenDemoButton inMenu />}
    </Menu>
  );
}
