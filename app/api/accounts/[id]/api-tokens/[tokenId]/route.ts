import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { revokeApiToken } from "@/lib/services/access/api-tokens";

export const DELETE = ownerRoute(
  { params: pathIds("tokenId") },
  ({ runtime, account, params, by }) => revokeApiToken(runtime, account.id, params.tokenId, by),
);
