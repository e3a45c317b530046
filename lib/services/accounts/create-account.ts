import type { Runtime } from "@/lib/runtime/current";
import { accountName } from "./account-name";

export const createAccount = async (runtime: Runtime, userId: string, name: string) =>
  runtime.store.accounts.create(userId, { name: accountName(name) }, runtime.clock());
