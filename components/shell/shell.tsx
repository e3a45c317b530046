import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { MayChange } from "@/components/change/may-change";
import { DemoBar } from "@/components/demo/demo-bar";
import { Badge } from "@/components/ui/badge";
import type { PageContext } from "@/lib/http/page";
import { ClientMessages } from "@/lib/i18n/client-messages";
import type { Namespace } from "@/lib/i18n/messages";
import { countUnseenAlerts } from "@/lib/services/alerts/get-alerts";
import { VERSION } from "@/lib/version";
import { AccountGate } from "./account-gate";
import { AccountSwitcher } from "./account-switcher";
import { AddressNotice } from "./address-notice";
import { COLUMN, Frame, Main } from "./frame";
import { Nav } from "./nav";

interface Props {
  context: PageContext;
  /** The namespaces that the page's client components need, besides `common`. */
  messages?: Namespace[];
  children: ReactNode;
}

/**
 * The frame of a dashboard page. Each page renders it, because a layout sees no `?account=` and
 * outlives a navigation, so it could name one account above the figures of another.
 */
export async function Shell({ context, messages = [], children }: Props) {
  const { runtime, user, account, accounts, accountCookie, page } = context;
  const isOwner = account.role === "owner";
  const unseen = page === "alerts" ? 0 : await countUnseenAlerts(runtime, account);
  const t = await getTranslations("common.nav");
  return (
    <ClientMessages namespaces={messages}>
      <Frame
        key={account.id}
        email={user.email}
        version={VERSION}
        switcher={
          <>
            <AccountSwitcher
              current={{ account, cookie: accountCookie }}
              accounts={accounts}
              page={page}
              mayCreate={isOwner}
            />
            {!isOwner && <Badge>{t("viewer")}</Badge>}
          </>
        }
        nav={<Nav current={page} unseen={unseen} accountId={account.id} />}
      >
        <AccountGate account={account}>
          {account.isDemo && <DemoBar context={context} column={COLUMN} />}
          <Main>
            {isOwner && <AddressNotice config={runtime.config} />}
            <MayChange value={isOwner}>{children}</MayChange>
          </Main>
        </AccountGate>
      </Frame>
    </ClientMessages>
  );
}
