import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { revokeToken } from "@/lib/services/keys/change-tokens";

export const DELETE = ownerRoute(
  { params: pathIds("integrationId", "tokenId") },
  ({ runtime, account, params, by }) =>
    revokeToken(runtime, { ...params, accountId: account.id }, by),
);
