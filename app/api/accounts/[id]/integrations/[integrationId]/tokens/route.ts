import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { changeIntegration } from "@/lib/services/keys/change-integration";
import { issueToken } from "@/lib/services/keys/change-tokens";

export const POST = ownerRoute(
  api.issueToken,
  async ({ runtime, account, params, body: { origins, monthlyLimit }, by }) => {
    const issued = await issueToken(runtime, { ...params, accountId: account.id }, by, origins);
    // Before the token is handed out, so that it is never in a page without its limit.
    if (monthlyLimit !== undefined) {
      await changeIntegration(runtime, account.id, params.integrationId, { monthlyLimit }, by);
    }
    return issued;
  },
);
