import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { revokeToken } from "@/lib/services/keys/change-tokens";

export const DELETE = ownerRoute(api.revokeToken, ({ runtime, account, params, by }) =>
  revokeToken(runtime, { ...params, accountId: account.id }, by),
);
