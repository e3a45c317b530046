import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { purgeCache } from "@/lib/services/keys/change-integration";

export const DELETE = ownerRoute(
  { params: pathIds("integrationId") },
  ({ runtime, account, params }) => purgeCache(runtime, account.id, params.integrationId),
);
