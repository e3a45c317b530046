import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { changeIntegration } from "@/lib/services/keys/change-integration";
import { removeIntegration } from "@/lib/services/keys/remove-integration";

export const PATCH = ownerRoute(api.changeIntegration, ({ runtime, account, params, body, by }) =>
  changeIntegration(runtime, account.id, params.integrationId, body, by),
);

export const DELETE = ownerRoute(api.removeIntegration, ({ runtime, account, params, by }) =>
  removeIntegration(runtime, account.id, params.integrationId, by),
);
