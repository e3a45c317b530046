import type { AccountList } from "@/lib/contracts/schemas/account";
import type { Runtime } from "@/lib/runtime/current";

export async function listAccounts({ store }: Runtime, userId: string): Promise<AccountList> {
  const accounts = await store.accounts.listFor(userId);
  return {
    accounts: accounts.map((it) => ({
      ...it,
      alertsSeenAt: it.alertsSeenAt?.toISOString() ?? null,
    })),
  };
}
