import { z } from "zod";
import { accountRoute } from "@/lib/http/route";
import { integrationParams } from "@/lib/services/keys/path-params";
import { replaceKey } from "@/lib/services/keys/replace-key";

export const PUT = accountRoute(
  { params: integrationParams, body: z.object({ providerKey: z.string().default("") }) },
  ({ runtime, account, params, body, by }) =>
    replaceKey(runtime, account, { ...params, ...body }, by),
);
