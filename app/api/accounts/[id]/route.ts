import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { renameAccount } from "@/lib/services/accounts/rename-account";

export const PATCH = ownerRoute(api.renameAccount, ({ runtime, account, body }) =>
  renameAccount(runtime, account.id, body.name),
);
