import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { invite } from "@/lib/services/access/invite";

export const POST = ownerRoute(api.invite, ({ runtime, account, body, by }) =>
  invite(runtime, account, body.role, by),
);
