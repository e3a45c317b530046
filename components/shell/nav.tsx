import { useTranslations } from "next-intl";
import { pageUrl, type Page } from "@/lib/contracts/pages";
import Link from "next/link";

const PAGES = ["usage", "billing", "keys", "alerts", "settings"] as const;

interface Props {
  current: Page;
  accountId: string;
  /** Alerts that came after the user last looked. */
  unseen: number;
}

export function Nav({ current, accountId, unseen }: Props) {
  const t = useTranslations("common.nav");
  const tab = pageUrl(current === "activity" ? "usage" : current);
  return (
    <nav
      aria-label={t("label")}
      className="-mx-2 -mb-px flex overflow-x-auto max-md:order-last max-md:col-span-2 max-sm:justify-between max-[22.5rem]:-mx-1 md:gap-2"
    >
      {PAGES.map((page) => (
        <Link
          key={page}
          href={pageUrl(page, accountId)}
          prefetch={false}
          aria-current={tab.startsWith(pageUrl(page)) ? "page" : undefined}
          className="text-muted hover:text-ink aria-[current]:text-ink aria-[current]:after:bg-accent relative flex h-10 items-center rounded-lg px-2 font-medium -outline-offset-4 transition-colors after:absolute after:inset-x-2 after:bottom-0 after:h-0.5 max-sm:text-[0.8125rem] max-[22.5rem]:px-1 max-[22.5rem]:text-xs max-[22.5rem]:after:inset-x-1 md:h-14.25"
        >
          {t(page)}
          {page === "alerts" && unseen > 0 && (
            <span className="bg-accent text-on-accent ml-1 min-w-4 rounded-full px-1 text-center text-[0.6875rem] leading-4">
              <span className="sr-only">{t("unseen")} </span>
              {unseen > 9 ? "9+" : unseen}
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}
