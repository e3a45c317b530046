import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { revokeToken, setSites } from "@/lib/services/keys/change-tokens";

export const PATCH = ownerRoute(api.setSites, ({ runtime, account, params, body, by }) =>
  setSites(runtime, { ...params, accountId: account.id }, body.origins, by),
);

export const DELETE = ownerRoute(api.revokeToken, ({ runtime, account, params, by }) =>
  revokeToken(runtime, { ...params, accountId: account.id }, by),
);
