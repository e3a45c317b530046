import { z } from "zod";
import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { rotateToken } from "@/lib/services/keys/change-tokens";

export const POST = ownerRoute(
  {
    params: pathIds("integrationId", "tokenId"),
    body: z.object({ overlap: z.boolean().default(true) }),
  },
  ({ runtime, account, params, body, by }) =>
    rotateToken(runtime, { ...params, accountId: account.id }, body.overlap, by),
);
