import { z } from "zod";
import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { removeIntegration } from "@/lib/services/keys/remove-integration";
import { renameIntegration } from "@/lib/services/keys/rename-integration";

export const PATCH = ownerRoute(
  { params: pathIds("integrationId"), body: z.object({ name: z.string() }) },
  ({ runtime, account, params, body }) =>
    renameIntegration(runtime, account.id, params.integrationId, body.name),
);

export const DELETE = ownerRoute(
  { params: pathIds("integrationId") },
  ({ runtime, account, params, by }) =>
    removeIntegration(runtime, account.id, params.integrationId, by),
);
