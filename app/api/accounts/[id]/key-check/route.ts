import { z } from "zod";
import { ownerRoute } from "@/lib/http/route";
import { checkKey } from "@/lib/services/keys/check-key";

export const POST = ownerRoute(
  { body: z.object({ integrationId: z.string().optional() }) },
  ({ runtime, account, body }) => checkKey(runtime, account.id, body.integrationId),
);
