import type { Runtime } from "@/lib/runtime/current";
import { accountName } from "./account-name";

export const renameAccount = async (runtime: Runtime, accountId: string, name: string) =>
  runtime.store.accounts.rename(accountId, accountName(name));
