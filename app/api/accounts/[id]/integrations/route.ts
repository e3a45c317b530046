import { api } from "@/lib/contracts/api";
import { memberRoute, ownerRoute } from "@/lib/http/route";
import { addIntegration } from "@/lib/services/keys/add-integration";
import { getIntegrations } from "@/lib/services/keys/get-integrations";

export const GET = memberRoute(api.getIntegrations, ({ runtime, account }) =>
  getIntegrations(runtime, account.id),
);

export const POST = ownerRoute(api.addIntegration, ({ runtime, account, body, by, request }) =>
  addIntegration(runtime, account, { ...body, signal: request.signal }, by),
);
