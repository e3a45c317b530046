import { api } from "@/lib/contracts/api";
import { ownerRoute } from "@/lib/http/route";
import { withdrawInvitation } from "@/lib/services/access/invite";

export const DELETE = ownerRoute(api.withdrawInvitation, ({ runtime, account, params, by }) =>
  withdrawInvitation(runtime, account.id, params.invitationId, by),
);
