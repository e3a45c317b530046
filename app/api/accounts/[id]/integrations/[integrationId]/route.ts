import { z } from "zod";
import { accountRoute } from "@/lib/http/route";
import { integrationParams } from "@/lib/services/keys/path-params";
import { removeIntegration } from "@/lib/services/keys/remove-integration";
import { renameIntegration } from "@/lib/services/keys/rename-integration";

export const PATCH = accountRoute(
  { params: integrationParams, body: z.object({ name: z.string() }) },
  ({ runtime, account, params, body }) =>
    renameIntegration(runtime, account.id, params.integrationId, body.name),
);

export const DELETE = accountRoute(
  { params: integrationParams },
  ({ runtime, account, params, by }) =>
    removeIntegration(runtime, account.id, params.integrationId, by),
);
