import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { checkKey } from "@/lib/services/keys/check-key";

export const POST = ownerRoute(api.checkKey, ({ runtime, account, body }) =>
  checkKey(runtime, account.id, body.integrationId),
);
