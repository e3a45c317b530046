import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { changeMember } from "@/lib/services/access/change-member";

export const PATCH = ownerRoute(api.changeRole, ({ runtime, account, params, body, by }) =>
  changeMember(runtime, account.id, params.userId, body.role, by),
);

export const DELETE = ownerRoute(api.removeMember, ({ runtime, account, params, by }) =>
  changeMember(runtime, account.id, params.userId, null, by),
);
