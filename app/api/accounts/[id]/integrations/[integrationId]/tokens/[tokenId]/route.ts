import { accountRoute } from "@/lib/http/route";
import { revokeToken } from "@/lib/services/keys/change-tokens";
import { tokenParams } from "@/lib/services/keys/path-params";

export const DELETE = accountRoute({ params: tokenParams }, ({ runtime, account, params, by }) =>
  revokeToken(runtime, { ...params, accountId: account.id }, by),
);
