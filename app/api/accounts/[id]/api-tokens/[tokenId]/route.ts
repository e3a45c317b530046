import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { revokeApiToken } from "@/lib/services/access/api-tokens";

export const DELETE = ownerRoute(api.revokeApiToken, ({ runtime, account, params, by }) =>
  revokeApiToken(runtime, account.id, params.tokenId, by),
);
