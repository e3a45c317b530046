import { z } from "zod";
import { accountRoute } from "@/lib/http/route";
import { rotateToken } from "@/lib/services/keys/change-tokens";
import { tokenParams } from "@/lib/services/keys/path-params";

export const POST = accountRoute(
  { params: tokenParams, body: z.object({ overlap: z.boolean().default(true) }) },
  ({ runtime, account, params, body, by }) =>
    rotateToken(runtime, { ...params, accountId: account.id }, body.overlap, by),
);
