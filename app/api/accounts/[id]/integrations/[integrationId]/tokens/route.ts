import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { issueToken } from "@/lib/services/keys/change-tokens";

export const POST = ownerRoute(
  { params: pathIds("integrationId") },
  ({ runtime, account, params, by }) =>
    issueToken(runtime, { ...params, accountId: account.id }, by),
);
