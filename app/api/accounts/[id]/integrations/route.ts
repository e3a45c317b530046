import { z } from "zod";
import { accountRoute } from "@/lib/http/route";
import { addIntegration } from "@/lib/services/keys/add-integration";
import { getIntegrations } from "@/lib/services/keys/get-integrations";

export const GET = accountRoute({}, ({ runtime, account }) => getIntegrations(runtime, account.id));

export const POST = accountRoute(
  { body: z.object({ name: z.string(), providerKey: z.string().default("") }) },
  ({ runtime, account, body, by }) => addIntegration(runtime, account, body, by),
);
