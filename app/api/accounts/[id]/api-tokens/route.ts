import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { issueApiToken } from "@/lib/services/access/api-tokens";

export const POST = ownerRoute(api.issueApiToken, ({ runtime, account, body, by }) =>
  issueApiToken(runtime, account.id, body.name, by),
);
