import { accountRoute } from "@/lib/http/route";
import { issueToken } from "@/lib/services/keys/change-tokens";
import { integrationParams } from "@/lib/services/keys/path-params";

export const POST = accountRoute(
  { params: integrationParams },
  ({ runtime, account, params, by }) =>
    issueToken(runtime, { ...params, accountId: account.id }, by),
);
