import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { withdrawInvitation } from "@/lib/services/access/invite";

export const DELETE = ownerRoute(
  { params: pathIds("invitationId") },
  ({ runtime, account, params, by }) =>
    withdrawInvitation(runtime, account.id, params.invitationId, by),
);
