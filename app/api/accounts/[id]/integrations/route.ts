import { z } from "zod";
import { memberRoute, ownerRoute } from "@/lib/http/route";
import { addIntegration } from "@/lib/services/keys/add-integration";
import { getIntegrations } from "@/lib/services/keys/get-integrations";

export const GET = memberRoute({}, ({ runtime, account }) => getIntegrations(runtime, account.id));

export const POST = ownerRoute(
  { body: z.object({ name: z.string(), providerKey: z.string().default("") }) },
  ({ runtime, account, body, by }) => addIntegration(runtime, account, body, by),
);
