import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { purgeCache } from "@/lib/services/keys/change-integration";

export const DELETE = ownerRoute(api.purgeCache, ({ runtime, account, params }) =>
  purgeCache(runtime, account.id, params.integrationId),
);
