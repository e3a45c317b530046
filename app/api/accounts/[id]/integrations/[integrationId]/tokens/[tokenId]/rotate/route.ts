import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { rotateToken } from "@/lib/services/keys/change-tokens";

export const POST = ownerRoute(api.rotateToken, ({ runtime, account, params, body, by }) =>
  rotateToken(runtime, { ...params, accountId: account.id }, body.overlap, by),
);
