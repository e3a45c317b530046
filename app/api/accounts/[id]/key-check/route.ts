import { z } from "zod";
import { accountRoute } from "@/lib/http/route";
import { checkKey } from "@/lib/services/keys/check-key";

export const POST = accountRoute(
  { body: z.object({ integrationId: z.string().optional() }) },
  ({ runtime, account, body }) => checkKey(runtime, account.id, body.integrationId),
);
