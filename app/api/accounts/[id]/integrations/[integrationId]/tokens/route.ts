import { z } from "zod";
import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { issueToken } from "@/lib/services/keys/change-tokens";

export const POST = ownerRoute(
  {
    params: pathIds("integrationId"),
    body: z.strictObject({ origins: z.array(z.string()).optional() }),
  },
  ({ runtime, account, params, body, by }) =>
    issueToken(runtime, { ...params, accountId: account.id }, by, body.origins),
);
