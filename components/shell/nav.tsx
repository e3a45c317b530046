import { useTranslations } from "next-intl";
import Link from "next/link";

const PAGES = ["usage", "billing", "keys", "settings"] as const;

export function Nav({ path, search }: { path: string; search: string }) {
  const t = useTranslations("common.nav");
  return (
    <nav
      aria-label={t("label")}
      className="-mx-2.5 -mb-px flex overflow-x-auto max-md:order-last max-md:col-span-2 md:gap-1"
    >
      {PAGES.map((page) => (
        <Link
          key={page}
          href={`/dashboard/${page}${search}`}
          prefetch={false}
          aria-current={path.startsWith(`/dashboard/${page}`) ? "page" : undefined}
          className="text-muted hover:text-ink aria-[current]:text-ink aria-[current]:after:bg-accent relative flex h-10 items-center rounded-lg px-2.5 font-medium -outline-offset-4 transition-colors after:absolute after:inset-x-2.5 after:bottom-0 after:h-0.5 md:h-14.25"
        >
          {t(page)}
        </Link>
      ))}
    </nav>
  );
}
