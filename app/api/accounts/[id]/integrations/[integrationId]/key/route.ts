import { z } from "zod";
import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { replaceKey } from "@/lib/services/keys/replace-key";

export const PUT = ownerRoute(
  { params: pathIds("integrationId"), body: z.object({ providerKey: z.string().default("") }) },
  ({ runtime, account, params, body, by }) =>
    replaceKey(runtime, account, { ...params, ...body }, by),
);
