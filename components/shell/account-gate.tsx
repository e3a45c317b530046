"use client";

import { useQueryClient } from "@tanstack/react-query";
import { DoorClosed } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { ApiError } from "@/lib/client/api";
import type { Account } from "@/lib/core/account";

interface Props {
  account: Pick<Account, "id" | "name" | "isDemo">;
  children: ReactNode;
}

/** Takes the page away once its account is out of reach, which also ends the page's polling. */
export function AccountGate({ account: { id, name, isDemo }, children }: Props) {
  const t = useTranslations("common");
  const cache = useQueryClient().getQueryCache();
  const [gone, setGone] = useState(false);

  useEffect(
    () =>
      cache.subscribe((event) => {
        if (event.type !== "updated" || event.action.type !== "error") return;
        const error: unknown = event.action.error;
        const isRefused = error instanceof ApiError && error.code === "account_not_found";
        if (isRefused && event.query.queryHash.includes(id)) setGone(true);
      }),
    [cache, id],
  );

  if (!gone) return children;
  const cause = isDemo ? "demo" : "member";
  return (
    <main id="content" className="grow px-4 py-12">
      <div role="alert">
        <EmptyState
          icon={<DoorClosed />}
          title={
            <span role="heading" aria-level={1}>
              {t(`gone.${cause}.title`, { name })}
            </span>
          }
          description={t(`gone.${cause}.text`)}
        >
          <ButtonLink href="/" variant="primary">
            {t("notFound.home")}
          </ButtonLink>
        </EmptyState>
      </div>
    </main>
  );
}
