import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { replaceKey } from "@/lib/services/keys/replace-key";

export const PUT = ownerRoute(api.replaceKey, ({ runtime, account, params, body, by, request }) =>
  replaceKey(
    runtime,
    account,
    { integrationId: params.integrationId, ...body, signal: request.signal },
    by,
  ),
);
