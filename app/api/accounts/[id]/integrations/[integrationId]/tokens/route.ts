import { z } from "zod";
import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { changeIntegration, integrationChange } from "@/lib/services/keys/change-integration";
import { issueToken } from "@/lib/services/keys/change-tokens";

const body = z.object({
  origins: z.array(z.string()).optional(),
  monthlyLimit: integrationChange.shape.monthlyLimit,
});

export const POST = ownerRoute(
  { params: pathIds("integrationId"), body },
  async ({ runtime, account, params, body: { origins, monthlyLimit }, by }) => {
    const issued = await issueToken(runtime, { ...params, accountId: account.id }, by, origins);
    // Before the token is handed out, so that it is never in a page without its limit.
    if (monthlyLimit !== undefined) {
      await changeIntegration(runtime, account.id, params.integrationId, { monthlyLimit }, by);
    }
    return issued;
  },
);
