import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { changeIntegration, integrationChange } from "@/lib/services/keys/change-integration";
import { removeIntegration } from "@/lib/services/keys/remove-integration";

export const PATCH = ownerRoute(
  { params: pathIds("integrationId"), body: integrationChange },
  ({ runtime, account, params, body, by }) =>
    changeIntegration(runtime, account.id, params.integrationId, body, by),
);

export const DELETE = ownerRoute(
  { params: pathIds("integrationId") },
  ({ runtime, account, params, by }) =>
    removeIntegration(runtime, account.id, params.integrationId, by),
);
