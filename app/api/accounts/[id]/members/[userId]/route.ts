import { z } from "zod";
import { pathIds } from "@/lib/http/input";
import { ownerRoute } from "@/lib/http/route";
import { changeMember } from "@/lib/services/access/change-member";
import { ROLES } from "@/lib/store/members";

const params = pathIds("userId");

export const PATCH = ownerRoute(
  { params, body: z.object({ role: z.enum(ROLES) }) },
  ({ runtime, account, params, body, by }) =>
    changeMember(runtime, account.id, params.userId, body.role, by),
);

export const DELETE = ownerRoute({ params }, ({ runtime, account, params, by }) =>
  changeMember(runtime, account.id, params.userId, null, by),
);
