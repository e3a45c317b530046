import { z } from "zod";
import { ownerRoute } from "@/lib/http/route";
import { issueApiToken } from "@/lib/services/access/api-tokens";

export const POST = ownerRoute(
  { body: z.object({ name: z.string() }) },
  ({ runtime, account, body, by }) => issueApiToken(runtime, account.id, body.name, by),
);
